package openmp

import "testing"

func TestNameOmitsSections(t *testing.T) {
	for expression, expected := range map[string]string{
		"a[0:n][1:2]": "a", "a[0:(100 - n)]": "a", "a[b[0]:n]": "a", "a(1:size(b))": "a", "s[2].a[:n]": "s[2].a", "a[2]": "a[2]", "(*p)": "(*p)",
	} {
		if name := (&itemLabel{expression: expression}).getName(); name != expected {
			t.Errorf("the name of %s is %s, expected %s", expression, name, expected)
		}
	}
}
