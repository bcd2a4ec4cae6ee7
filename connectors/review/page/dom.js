// Elements are built from nodes and strings, never from markup, so a user's text stays text.

const byId = (id) => document.getElementById(id);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const number = (n) => n.toLocaleString("en");

const counted = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

const asScore = (percent) => (percent / 100).toFixed(2);

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function announce(text) {
  byId("announcement").textContent = text;
}
