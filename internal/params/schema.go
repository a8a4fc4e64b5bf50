package params

// Schema returns the JSON Schema of a parameter's value.
func (n Name) Schema() map[string]any {
	switch s := &specs[n]; s.kind {
	case integer:
		return map[string]any{"type": "integer", "minimum": s.min, "maximum": s.max}
	case boolean:
		return map[string]any{"type": "boolean"}
	case side:
		return map[string]any{"type": "string", "enum": append([]string{"white", "black"}, s.words...)}
	case choice:
		return map[string]any{"type": "string", "enum": s.words}
	case text, list, person:
	}
	return map[string]any{"type": "string"}
}
