package trace

// A Description says what the source knows of an Object beyond its name. The name alone goes into the id
// of a finding, so a description may improve without invalidating a baseline. It must not change once it is in use.
type Description struct {
	// Views are in ascending order of Offset.
	Views []View `json:"views,omitempty"`
	// Why extends the explanation of a race on the object, and Fix, if not empty, replaces the advice.
	Why string `json:"why,omitempty"`
	Fix string `json:"fix,omitempty"`
}

// A View is a name for the bytes of an object from Offset up to the next view, such as a pointer argument of a kernel.
type View struct {
	Name   string `json:"name"`
	Offset int64  `json:"offset,omitempty"`
	// Kernel, if not empty, is the symbol of the kernel whose Parameter, from 1, has the pointer at MemberOffset.
	Kernel       string `json:"-"`
	Parameter    int    `json:"-"`
	MemberOffset int64  `json:"-"`
	// IsVariable says that the bytes are the variable itself, and not what it points to.
	IsVariable bool `json:"-"`
}

// FindView returns the view that holds offset, or the first if offset precedes them all. It returns nil if d is nil or has none.
func (d *Description) FindView(offset int64) *View {
	if d == nil || len(d.Views) == 0 {
		return nil
	}
	found := &d.Views[0]
	for i := range d.Views {
		if d.Views[i].Offset <= max(offset, d.Views[0].Offset) {
			found = &d.Views[i]
		}
	}
	return found
}

// GetName returns the name of the view at offset, or else objectName.
func (d *Description) GetName(objectName string, offset int64) string {
	if view := d.FindView(offset); view != nil {
		return view.Name
	}
	return objectName
}
