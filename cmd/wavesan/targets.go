package main

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/wavesan/wavesan/hb/trace"
)

func targetsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "targets",
		Short:   "List the chips",
		Long:    "Targets lists the chips that --target takes, the default first, with the rules in which they differ.",
		Example: "  wavesan targets\n  wavesan run --target sm_80 prog.c",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			rows := [][]string{{"TARGET", "WAVE", "LANES", "LDS", "A BARRIER WAITS FOR"}}
			for _, chip := range trace.Chips() {
				lanes, awaited := "independent", "live threads"
				if chip.LockStep {
					lanes, awaited = "lock step", "live waves"
				} else if chip.AwaitsExited {
					awaited = "all threads"
				}
				rows = append(rows, []string{chip.Name, strconv.Itoa(chip.WaveSize), lanes, fmt.Sprintf("%d KiB", chip.LDSBytes>>10), awaited})
			}
			return printTable(rows)
		},
	}
}
