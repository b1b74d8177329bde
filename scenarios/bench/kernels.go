package main

// An array is a kernel argument: count elements of a type, each fill or, with iota, its index.
type array struct {
	element string // f32, i32 or u32
	count   int
	fill    int
	iota    bool
}

// A kernel is one benchmark, with the right contents of its last array.
type kernel struct {
	// opt, if not empty, replaces -O2.
	name, opt       string
	isRacy          bool
	global, threads [2]int
	arrays          []array
	// scalar, if not 0, is an int argument after the arrays.
	scalar int
	want   func(i int) float64
}

func constant(x float64) func(int) float64 { return func(int) float64 { return x } }

// kernels returns them with as many threads as a square of that side has, for the most part.
func kernels(side int) []kernel {
	size := side * side
	var bins [256]float64
	for i := range uint32(size) {
		bins[i*2654435761>>24]++
	}
	collatz := func(i int) (steps float64) {
		for n := uint32(i + 1); n != 1; steps++ {
			if n%2 == 0 {
				n /= 2
			} else {
				n = 3*n + 1
			}
		}
		return steps
	}
	line := func(threads int) [2]int { return [2]int{threads, 1} }
	all := []kernel{
		{
			name: "vadd", global: [2]int{size, 1}, threads: [2]int{256, 1}, want: constant(3),
			arrays: []array{{"f32", size, 1, false}, {"f32", size, 2, false}, {"f32", size, 0, false}},
		},
		{
			name: "stencil", global: [2]int{side, side}, threads: [2]int{16, 16}, scalar: side,
			arrays: []array{{"f32", size, 1, false}, {"f32", size, 0, false}},
			want: func(i int) float64 {
				if x, y := i%side, i/side; min(x, y) == 0 || max(x, y) == side-1 {
					return 0
				}
				return 1
			},
		},
		{
			name: "matmul", global: [2]int{128, 128}, threads: [2]int{16, 16}, scalar: 128, want: constant(256),
			arrays: []array{{"f32", 128 * 128, 1, false}, {"f32", 128 * 128, 2, false}, {"f32", 128 * 128, 0, false}},
		},
		{
			name: "reduce", global: [2]int{size / 4, 1}, threads: [2]int{256, 1}, want: constant(256),
			arrays: []array{{"i32", size / 4, 1, false}, {"i32", size / 1024, 0, false}},
		},
		{
			name: "hist", global: [2]int{size, 1}, threads: [2]int{256, 1}, want: func(i int) float64 { return bins[i] },
			arrays: []array{{"u32", size, 0, true}, {"u32", 256, 0, false}},
		},
		{
			name: "gather", global: line(size), threads: line(256), want: func(i int) float64 { return float64(uint32(i) * 2654435761 >> 12) },
			arrays: []array{{"u32", size, 0, true}, {"u32", size, 0, true}, {"u32", size, 0, false}},
		},
		{name: "collatz", global: line(1 << 16), threads: line(256), want: collatz, arrays: []array{{"u32", 1 << 16, 0, true}, {"u32", 1 << 16, 0, false}}},
		{
			name: "scan", global: line(size / 4), threads: line(256), want: func(i int) float64 { return float64(i%256 + 1) },
			arrays: []array{{"i32", size / 4, 1, false}, {"i32", size / 4, 0, false}},
		},
		{
			name: "transpose", global: [2]int{side, side}, threads: [2]int{16, 16}, scalar: side, want: func(i int) float64 { return float64(i%side*side + i/side) },
			arrays: []array{{"u32", size, 0, true}, {"u32", size, 0, false}},
		},
		{name: "tickets", global: line(size), threads: line(256), want: constant(1), arrays: []array{{"u32", 1, 0, false}, {"u32", size, 0, false}}},
		{
			name: "lock", global: line(size), threads: line(256), want: constant(float64(size)),
			arrays: []array{{"u32", size, 1, false}, {"u32", 1, 0, false}, {"u32", 1, 0, false}},
		},
		{name: "racy", isRacy: true, global: line(size), threads: line(256), want: constant(7), arrays: []array{{"i32", size, 7, false}}},
	}
	unoptimised := all[1]
	unoptimised.opt = "-O0"
	return append(all, unoptimised)
}
