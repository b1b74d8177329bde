// Package replica maps the per-thread copies of a variable that OpenMP shares to one location, so that they can race.
package replica
