package report

import (
	"cmp"

	"github.com/wavesan/wavesan/hb/trace"
)

// GetObjectKey returns the name of the object that the finding's id is a hash of.
func (f *Finding) GetObjectKey() string { return cmp.Or(f.ObjectKey, f.Object) }

// SetObjectName changes the name that reports show, and keeps the key.
func (f *Finding) SetObjectName(name string) {
	if f.ObjectKey, f.Object = f.GetObjectKey(), name; f.ObjectKey == name {
		f.ObjectKey = ""
	}
}

// ApplyView names the object after the view of description that holds f.Offset, if there is one, and counts the offset from there.
func (f *Finding) ApplyView(description *trace.Description) {
	if f.View = description.FindView(f.Offset); f.View != nil {
		f.SetObjectName(f.View.Name)
		f.Offset, f.Start = f.Offset-f.View.Offset, 0
	}
}

// ApplyAdvice adds what description, which may be nil, says of races on the object.
func (f *Finding) ApplyAdvice(description *trace.Description) {
	if description != nil && description.Why != "" {
		f.Why += " " + description.Why
	}
	if description != nil && description.Fix != "" {
		f.Fix = description.Fix
	}
}
