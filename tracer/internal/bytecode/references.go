package bytecode

import "iter"

// References holds what the code of one function names, directly or through the initializers of variables.
type References struct {
	// Functions holds those that it calls or whose address it can obtain.
	Functions []*Function
	Globals   []*Global
	// HiddenArgumentOffsets holds the offsets at which it is known to load from AMDGPU's hidden kernel arguments.
	HiddenArgumentOffsets []uint64
	// AcquiresLock says that it is the reference runtime's code for acquiring a lock.
	AcquiresLock bool
}

// walkReferences yields kernel and each function that it can reach, once, with the references of that function.
func walkReferences(frontend Frontend, kernel *Function) iter.Seq2[*Function, References] {
	return func(yield func(*Function, References) bool) {
		isVisited := map[*Function]bool{kernel: true}
		for queue := []*Function{kernel}; len(queue) > 0; queue = queue[1:] {
			references := frontend.FindReferences(queue[0])
			if !yield(queue[0], references) {
				return
			}
			for _, f := range references.Functions {
				if !isVisited[f] {
					isVisited[f], queue = true, append(queue, f)
				}
			}
		}
	}
}

// CountStaticLDSBytes returns the total size of the LDS variables that kernel can reach, without alignment padding.
// It omits those of a separate runtime, which a GPU may not have, so the result is a lower bound.
func CountStaticLDSBytes(frontend Frontend, kernel *Function) (bytes uint64) {
	isCounted := map[*Global]bool{}
	for f, references := range walkReferences(frontend, kernel) {
		for _, g := range references.Globals {
			if g.IsLDS && !g.IsDynamic && !f.IsRuntime && !isCounted[g] {
				isCounted[g], bytes = true, bytes+g.Size
			}
		}
	}
	return bytes
}
