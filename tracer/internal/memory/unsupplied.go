package memory

// A Field is a named range of the bytes of an object. Description and Name together are its name in a message.
type Field struct {
	Description, Name string
	Offset, Size      uint64
}

// FindUnsupplied returns the first field of o.Unsupplied that overlaps size bytes at offset, or nil.
func (o *Object) FindUnsupplied(offset, size uint64) *Field {
	for i := 0; i < len(o.Unsupplied) && o.Unsupplied[i].Offset < offset+size; i++ {
		if f := &o.Unsupplied[i]; offset < f.Offset+f.Size {
			return f
		}
	}
	return nil
}
