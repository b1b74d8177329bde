package toolchain

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wavesan/wavesan/hb/trace"
)

func createFiles(t *testing.T, root string, paths ...string) {
	t.Helper()
	for _, path := range paths {
		path = filepath.Join(root, path)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o700); err != nil {
			t.Fatal(err)
		}
	}
}

func TestFindOpenMPFilesInBuildDirectory(t *testing.T) {
	const libompBuild = "runtimes/runtimes-bins/openmp/runtime/src/"
	for _, files := range []struct{ amdgpu, nvptx, libomp, header string }{
		{"lib/amdgcn-amd-amdhsa/libomptarget-amdgpu.bc", "lib/nvptx64-nvidia-cuda/libomptarget-nvptx.bc", "lib/x86_64-unknown-linux-gnu/libomp.so", "lib/clang/24/include/omp.h"},
		{"lib64/amdgpu-amd-amdhsa/libompdevice.a", "lib64/nvptx64-nvidia-cuda/libompdevice.a", "lib64/libomp.so", "include/omp.h"},
		{"runtimes/runtimes-bins/offload/DeviceRTL/libomptarget-amdgpu-gfx90a.bc", "runtimes/runtimes-bins/offload/libomptarget-nvptx-sm_80.bc", libompBuild + "libomp.so", libompBuild + "omp.h"},
	} {
		root := t.TempDir()
		createFiles(t, root, "bin/clang", "lib/clang/24/include/stddef.h", files.amdgpu, files.nvptx, files.libomp, files.header)
		for _, choice := range []string{root, filepath.Join(root, "bin")} {
			tools, err := Find(choice, "clang")
			if err != nil || tools != (Toolchain{24, filepath.Join(root, "bin")}) {
				t.Fatalf("%s gives %v and the error %v", choice, tools, err)
			}
			for target, expected := range map[string]string{"gfx90a": files.amdgpu, "sm_80": files.nvptx} {
				chip, _ := trace.FindChip(target)
				expectText(t, "the runtime for "+target, tools.DeviceRuntime(chip), filepath.Join(root, expected))
			}
			include, libomp, _ := tools.hostRuntime()
			expectText(t, "libomp", libomp, filepath.Join(root, files.libomp))
			expectText(t, "the directory of omp.h", include, filepath.Join(root, filepath.Dir(files.header)))
		}
	}
}

func TestCachedToolchainIsNotTheDefault(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	createFiles(t, CacheDir(), "llvm-99/bin/clang", "llvm-99/lib/clang/99/include/stddef.h")
	if tools, err := Find("99", "clang"); err != nil || tools.Bin != filepath.Join(CacheDir(), "llvm-99/bin") {
		t.Errorf("version 99 gives %v and the error %v", tools, err)
	}
	if tools, err := Find("", "clang"); err != nil || tools.Major == 99 {
		t.Errorf("the default is %v, with the error %v", tools, err)
	}
}

func TestInternalizeReplacesLinkageAndVisibility(t *testing.T) {
	const unchanged = "declare hidden void @f()\n@a = external global i32\n@llvm.used = appending global [0 x ptr] []\ndefine protected void @\"public\\22\"() {\n  call void @f()\n"
	text := unchanged + "define linkonce_odr hidden noundef i32 @g(ptr %p) comdat {\n@b = weak_odr dso_local protected addrspace(1) global ptr @g\n@c = global i32 0\n"
	expected := unchanged + "define internal noundef i32 @g(ptr %p) comdat {\n@b = internal addrspace(1) global ptr @g\n@c = internal global i32 0\n"
	expectText(t, "the module", internalize(text, func(name string) bool { return name == `public"` }), expected)
}

func TestParseTriple(t *testing.T) {
	for triple, expected := range map[string]string{
		"amdgcn-amd-amdhsa": "amdgpu  true", "amdgpu9.4-amd-amdhsa": "amdgpu  true", "amdgpu9.0a-amd-amdhsa": "amdgpu gfx90a true",
		"amdgpu10.30-amd-amdhsa": "amdgpu gfx1030 true", "nvptx64-nvidia-cuda": "nvptx  true", "x86_64-pc-linux-gnu": "amdgpu  false",
	} {
		expectText(t, triple, strings.TrimSpace(fmt.Sprintln(ParseTriple(triple))), expected)
	}
}

func formatArchive(members ...string) string {
	archive := archiveMagic
	for i, data := range append([]string{"symbols"}, members...) {
		archive += fmt.Sprintf("%-48s%-10d`\n%s%s", strings.Repeat("m", i)+"/", len(data), data, strings.Repeat("\n", len(data)%2))
	}
	return archive
}

// compileBitcode returns the bitcode of a module for NVPTX that defines the function called name.
func compileBitcode(tb testing.TB, name string) (*Build, string) {
	tb.Helper()
	tools, err := Find("19", "clang")
	if err != nil {
		tb.Fatal(err)
	}
	build := &Build{Toolchain: tools, Dir: tb.TempDir()}
	output := filepath.Join(build.Dir, "module.bc")
	text := "target triple = \"nvptx64-nvidia-cuda\"\ndefine void @" + name + "() {\nret void\n}"
	if err := build.transformText(tb.Context(), "assembling", text, output, "-emit-llvm-bc"); err != nil {
		tb.Fatal(err)
	}
	bitcode, err := os.ReadFile(output)
	if err != nil {
		tb.Fatal(err)
	}
	return build, string(bitcode)
}

func TestDisassembleArchive(t *testing.T) {
	build, first := compileBitcode(t, "first")
	_, second := compileBitcode(t, "second")
	archive, path := formatArchive(first, second), filepath.Join(build.Dir, "libompdevice.a")
	openArchive := func(content string) (*IRFile, error) {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return OpenIRFile(path)
	}
	for content, expected := range map[string]string{
		formatArchive(first, "\x7fELF"): "is not LLVM bitcode", formatArchive(): "is empty", archive[:len(archive)-9]: "has the invalid size", archive[:20]: "ends inside the header",
	} {
		if _, err := openArchive(content); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("got the error %v, expected one that contains %q", err, expected)
		}
	}
	file, err := openArchive(archive)
	if err != nil || file.Major != 19 || file.Triple != "nvptx64-nvidia-cuda" {
		t.Fatalf("got %+v and the error %v", file, err)
	}
	text, err := build.Disassemble(t.Context(), file)
	if symbols := listSymbols(text.Text); err != nil || !symbols["first"] || !symbols["second"] || findTriple(text.Text) != file.Triple {
		t.Errorf("got the error %v and the module:\n%s", err, text.Text)
	}
}

// FuzzReadBitcodeHeader looks for panics and endless loops.
func FuzzReadBitcodeHeader(f *testing.F) {
	_, bitcode := compileBitcode(f, "seed")
	f.Add([]byte(bitcode))
	f.Add([]byte(formatArchive(bitcode)))
	f.Fuzz(func(t *testing.T, data []byte) {
		members, _ := listBitcodeMembers(data)
		for _, member := range append(members, data) {
			if _, triple := readBitcodeHeader(member); string(member) == bitcode && triple != "nvptx64-nvidia-cuda" {
				t.Errorf("got the triple %q", triple)
			}
		}
	})
}

func TestRaiseThreadBounds(t *testing.T) {
	const format = `attributes #0 = { "amdgpu-flat-work-group-size"="1,%d" "nvvm.maxntid"="%[1]d" "omp_target_num_teams"="128" }
!1 = !{ptr @kernel, !"maxntidx", i32 %[1]d}`
	if actual, expected := RaiseThreadBounds(IR{Text: fmt.Sprintf(format, 128)}, 1024).Text, fmt.Sprintf(format, 1024); actual != expected {
		t.Errorf("expected\n%s\ngot\n%s", expected, actual)
	}
}
