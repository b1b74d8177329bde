// Package symbolize translates symbols and byte offsets to the names that the source code uses.
package symbolize
