# Four relations for the Annals of Yin. The examples come from the Shiji's chapters 2, 4 and 33, and are model-labelled.
relations:
  子: # the tail is the head's son
    head: PER
    tail: PER
    examples:
      - <h>帝相</h>崩，子<t>帝少康</t>立。
      - <h>孔甲</h>崩，子<t>帝皋</t>立。
      - <h>不窋</h>卒，子<t>鞠</t>立。
      - <h>公劉</h>卒，子<t>慶節</t>立。
      - 帝廑崩，立<h>帝不降</h>之子<t>孔甲</t>，是為帝孔甲。
    counterexamples:
      - <h>太康</h>崩，弟<t>中康</t>立，是為帝中康。
      - <h>帝廑</h>崩，立<t>帝不降</t>之子孔甲，是為帝孔甲。
      - <h>不窋</h>卒，子鞠立。鞠卒，子<t>公劉</t>立。
  弟: # the tail is the head's younger brother
    head: PER
    tail: PER
    examples:
      - <h>太康</h>崩，弟<t>中康</t>立，是為帝中康。
      - <h>帝不降</h>崩，弟<t>帝扃</t>立。
      - 十年，<h>烈王</h>崩，弟<t>扁</t>立。
      - 三十年，<h>真公</h>卒，弟<t>敖</t>立。
    counterexamples:
      - <h>帝相</h>崩，子<t>帝少康</t>立。
      - <h>帝不降</h>崩，弟帝扃立。帝扃崩，子<t>帝廑</t>立。
  作: # the head composed the tail
    head: PER
    tail: WORK
    examples:
      - <h>武王</h>乃作<t>太誓</t>，告于眾庶。
      - <h>胤</h>往征之，作<t>胤征</t>。
      - <h>成王</h>自奄歸，在宗周，作<t>多方</t>。
      - <h>周公</h>以王命告，作<t>多士</t>、無佚。
      - 王賜<h>榮伯</h>作<t>賄息慎之命</t>。
  伐: # the head attacked the tail
    head: [PER, STATE]
    tail: [PER, STATE]
    examples:
      - <t>有扈氏</t>不服，<h>啟</h>伐之，大戰於甘。
      - <h>成王</h>既伐<t>東夷</t>，息慎來賀。
      - 十三年，<h>鄭</h>伐<t>滑</t>。
      - 定王元年，<h>楚莊王</h>伐<t>陸渾之戎</t>。
      - <h>王</h>降翟師以伐<t>鄭</t>。
