// Package fault writes the explanation and the advice for each error that the interpreter detects itself.
package fault
