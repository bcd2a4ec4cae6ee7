package linking

// linkMistyped links the mentions that the tagger typed unlike the rest of their entity. The same spelling
// may well be two things, the person and the city Paris, so each link needs more evidence than that.
func (d *document) linkMistyped() {
	for _, e := range d.entities {
		if e.kind != value && e.kind != other {
			d.byKey.add(e.key, e)
		}
	}
	for _, e := range d.entityOf {
		if e != nil {
			e.root().uses++
		}
	}
	for _, e := range d.entities {
		if e.mergedInto != nil || e.supplied || e.kind == value || e.kind == other {
			continue
		}
		rivals := d.byKey.find(e.key, func(f *entity) bool { return f.kind != e.kind && f.root().uses > e.uses })
		if len(rivals) == 0 && e.kind != organisation && !e.isCommonNoun() {
			rivals = d.organisations.find(e.key, func(f *entity) bool {
				return f.classes&companyClass != 0 && (f.first < e.first || d.context[e.first].heading) && isFormalName(f, e)
			})
		}
		for _, mention := range e.mentions {
			if !d.mentions[mention].Tagged || d.entityOf[mention] != e {
				continue
			}
			if meant := d.retyped(e, mention, rivals); meant != nil {
				d.entityOf[mention] = meant
			}
		}
	}
}

// retyped returns the entity of another type that a mention of e means, or nil.
func (d *document) retyped(e *entity, mention int, rivals []*entity) *entity {
	context := d.context[mention]
	actsAsPerson := context.is(personalVerb | title)
	if e.kind != person && len(e.words) == 1 && (actsAsPerson || context.role == subject && !context.located) {
		meant := d.personMeant(e, mention, d.people)
		if meant != nil && (actsAsPerson || e.kind == work && meant.uses > e.uses) {
			return meant
		}
	}
	if len(rivals) != 1 {
		return nil
	}
	switch meant := rivals[0]; {
	case e.kind == person && (actsAsPerson || len(d.people[e.key]) > 0):
	case e.kind == place && (context.located || context.role != subject) && len(e.words) < 3:
	case meant.kind == person && len(e.words) == 1 && (context.located || context.role != subject && context.role != possessor):
	case meant.kind == place && len(e.words) < 3 && e.kind != work: // a club or a person with a city's name
	default:
		return meant
	}
	return nil
}
