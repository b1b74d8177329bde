package symbolize

import "testing"

func TestDisplayName(t *testing.T) {
	for symbol, expected := range map[string]string{
		"__omp_offloading_fe00_5101b9_main_l14_omp_outlined": "main",
		"__omp_offloading_0_0__Z5solveIdEvPT__l7":            "solve<double>",
		"__omp_offloading_1_2__QMgridPsweep_l30..omp_par":    "grid::sweep",
		"_QQmain":                   "main",
		"_ZN4ompx5state9TeamStateE": "ompx::state::TeamState",
		"_ZN12_GLOBAL__N_15StackE":  "Stack",
		"plain_l7":                  "plain_l7",
	} {
		if got := DisplayName(symbol); got != expected {
			t.Errorf("DisplayName(%q) = %q, expected %q", symbol, got, expected)
		}
	}
}
