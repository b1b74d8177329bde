package hb_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestFixIsInTheLanguageOfTheSource(t *testing.T) {
	const (
		race    = "A store shared loc=FILE:1; B load shared loc=FILE:2"
		handOff = "A store data; A store flag relaxed loc=FILE:1; X load flag acquire; X load data"
	)
	for _, c := range []struct{ file, steps, want string }{
		{"a.cpp", race, "`#pragma omp barrier`"},
		{"a.F90", race, "`!$omp barrier`"},
		{"a.cu", race, "`__syncthreads()`"},
		{"a.c", handOff, "`#pragma omp flush release`"},
		{"a.hip", handOff, "`__threadfence()`"},
		{"a.cl", handOff, "`memory_order_release`"},
		{"a.ll", handOff, "`fence release`"},
	} {
		if fix := check(t, "gfx90a", strings.ReplaceAll(c.steps, "FILE", c.file)).Findings[0].Fix; !strings.Contains(fix, c.want) {
			t.Errorf("%s: want %s in: %s", c.file, c.want, fix)
		}
	}
}

func TestChainMarksTheBrokenSteps(t *testing.T) {
	for steps, want := range map[string]string{
		"A store shared; all barrier; B load shared":                                                        "[missing ok missing]",
		"A store shared; all barrier acquire; B load shared":                                                "[missing ok ok]",
		"A store data; A store flag relaxed; X load flag relaxed; X load data":                              "[missing ok missing]",
		"A store data; A store flag relaxed; X load flag acquire; X load data":                              "[missing ok needed]",
		"A store data; A store flag release; X load flag relaxed; X load data":                              "[ok ok missing]",
		"A store data; A fence release scope=block; A store flag relaxed; X load flag acquire; X load data": "[narrow ok needed]",
		"A store data; A store flag release; X load flag acquire; X load data":                              "[]",
	} {
		var states []string
		for _, f := range check(t, "gfx90a", steps).Findings {
			for _, hop := range f.Edge.Chain {
				states = append(states, string(hop.State))
			}
		}
		if got := fmt.Sprint(states); got != want {
			t.Errorf("%s: got %s, want %s", steps, got, want)
		}
	}
}
