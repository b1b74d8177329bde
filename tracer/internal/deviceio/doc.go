// Package deviceio formats the text that device code prints.
package deviceio
