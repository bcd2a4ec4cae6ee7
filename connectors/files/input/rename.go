package input

// Rename gives files, by their Path, another Name, which their documents' Source and fallback ids then show.
func (l *Listing) Rename(names map[string]string) {
	for _, f := range l.files {
		if name, found := names[f.path]; found {
			f.name = name
		}
	}
	for i, r := range l.Ranges {
		if name, found := names[r.Path]; found {
			l.Ranges[i].Name = name
		}
	}
}
