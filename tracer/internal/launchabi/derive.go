package launchabi

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wavesan/wavesan/tracer/internal/llvmir"
)

// The symbols through which the host and the device runtime communicate.
const (
	// KernelEnvironmentSuffix follows the name of a kernel in the name of its environment.
	KernelEnvironmentSuffix = "_kernel_environment"
	DeviceEnvironmentSymbol = "__omp_rtl_device_environment"
	// InitFunction starts each kernel that is not bare.
	InitFunction = "__kmpc_target_init"
)

// An ABI is a revision, with what the program and its runtime say in place of the table's values.
type ABI struct {
	Revision
	// launchParameters holds the index of the launch environment among the parameters of each OpenMP kernel, by its name.
	launchParameters map[string]int
}

// GetLaunchParameter returns the index of the parameter of kernel that is the launch environment, or -1 if kernel is not an OpenMP kernel.
func (a *ABI) GetLaunchParameter(kernel *llvmir.Function) int {
	if a == nil {
		return -1
	}
	if index, isOpenMP := a.launchParameters[kernel.Name]; isOpenMP {
		return index
	}
	return -1
}

// Derive returns the ABI of program, before its link with runtime. runtime is nil if the reference runtime, which has
// every revision, or no runtime is linked. llvm is the version of the program's compiler, or 0.
// The error is a *LayoutError, unless program and runtime have incompatible revisions.
func Derive(program, runtime *llvmir.Module, llvm int) (*ABI, error) {
	kernels := slices.DeleteFunc(slices.Clone(program.Functions), func(f *llvmir.Function) bool {
		return f.Blocks == nil || program.Global(f.Name+KernelEnvironmentSuffix) == nil && (!f.Kernel || !strings.HasPrefix(f.Name, "__omp_offloading_"))
	})
	revision, err := findProgramRevision(program, kernels, llvm)
	if err != nil {
		return nil, err
	}
	abi := &ABI{Revision: *revision, launchParameters: map[string]int{}}
	for _, kernel := range kernels {
		abi.launchParameters[kernel.Name] = revision.findLaunchParameter(kernel)
	}
	if runtime == nil && program.IsDefined(InitFunction) {
		runtime = program
	}
	if runtime == nil || len(kernels) == 0 {
		abi.OmitsUnusedLaunchEnvironment = false
		return abi, nil
	}
	description := describeRuntime(runtime)
	if abi.Revision, err = description.match(revision); err == nil {
		return abi, nil
	}
	for i := range revisions {
		own, otherErr := description.match(&revisions[i])
		switch {
		case otherErr != nil:
		case own.FirstLLVM > revision.FirstLLVM && program.Function(revision.TeamsReduction) == nil:
			// libomptarget too runs an older program, unless it has a teams reduction.
			abi.Revision = *revision
			abi.Launch, abi.Device, abi.OmitsUnusedLaunchEnvironment = own.Launch, own.Device, own.OmitsUnusedLaunchEnvironment
			return abi, nil
		default:
			return nil, fmt.Errorf("the program has the launch ABI of %v, but the runtime %s has that of %v; choose a compiler that matches it with --llvm", revision, runtime.Path, &own)
		}
	}
	return nil, err
}

// findProgramRevision returns the revision that the environments of kernels have, or else that of the compiler's version.
func findProgramRevision(program *llvmir.Module, kernels []*llvmir.Function, llvm int) (*Revision, error) {
	expected := &revisions[0]
	for i := range revisions {
		if revisions[i].FirstLLVM <= llvm {
			expected = &revisions[i]
		}
	}
	candidates := []*Revision{expected}
	// In a newer compiler, a layout that resembles an older revision's has gained a field with another meaning.
	for i := 0; i < len(revisions) && llvm <= revisions[len(revisions)-1].LastLLVM; i++ {
		candidates = append(candidates, &revisions[i])
	}
	for _, kernel := range kernels {
		environment := program.Global(kernel.Name + KernelEnvironmentSuffix)
		if environment == nil {
			continue
		}
		configuration := environment.Type
		if len(configuration.Fields) > 0 && configuration.Fields[0].Kind == llvmir.Struct {
			configuration = configuration.Fields[0]
		}
		fields, nearest := configuration.ListFields(), candidates[0]
		if candidates = slices.DeleteFunc(candidates, func(r *Revision) bool { return r.Configuration.compareOffsets(fields) != "" }); len(candidates) == 0 {
			return nil, &LayoutError{"ConfigurationEnvironmentTy of the kernel " + kernel.Name, nearest, nearest.Configuration.compareOffsets(fields)}
		}
	}
	return candidates[0], nil
}

// findLaunchParameter returns the index of the parameter that kernel passes to InitFunction or that has
// clang's name for the launch environment, or else the index that the revision gives it.
func (r *Revision) findLaunchParameter(kernel *llvmir.Function) int {
	var launchEnvironment *llvmir.Value
	for in := range kernel.Instructions() {
		if callee := in.Callee(); callee != nil && callee.Name == InitFunction && len(in.Args) == 3 {
			launchEnvironment = in.Args[1]
		}
	}
	if index := slices.IndexFunc(kernel.Params, func(parameter *llvmir.Value) bool {
		return parameter.Name == "dyn_ptr" || launchEnvironment != nil && isCopyOf(launchEnvironment, parameter)
	}); index >= 0 {
		return index
	}
	if r.IsLaunchEnvironmentLast {
		return max(len(kernel.Params)-1, 0)
	}
	return 0
}

// isCopyOf reports whether value is parameter, perhaps cast, or loaded from the local variable in which unoptimized code stores it.
func isCopyOf(value, parameter *llvmir.Value) bool {
	if value = stripCast(value); value.Instr == nil || value.Instr.Op != "load" {
		return value == parameter
	}
	return slices.ContainsFunc(parameter.Users, func(user *llvmir.Instr) bool {
		return user.Op == "store" && user.Args[0] == parameter && stripCast(user.Args[1]) == stripCast(value.Instr.Args[0])
	})
}

func stripCast(value *llvmir.Value) *llvmir.Value {
	if value.Instr != nil && value.Instr.Op == "addrspacecast" {
		return value.Instr.Args[0]
	}
	return value
}

// A runtimeDescription holds the layouts that a runtime's own types give. The others are nil.
type runtimeDescription struct {
	module                        *llvmir.Module
	configuration, launch, device Layout
}

func describeRuntime(runtime *llvmir.Module) runtimeDescription {
	d := runtimeDescription{
		runtime, runtime.FindStructFields("ConfigurationEnvironmentTy"),
		runtime.FindStructFields("KernelLaunchEnvironmentTy"), runtime.FindStructFields("DeviceEnvironmentTy"),
	}
	if global := runtime.Global(DeviceEnvironmentSymbol); d.device == nil && global != nil {
		d.device = global.Type.ListFields()
	}
	return d
}

// match returns revision with the runtime's own offsets, or else a *LayoutError.
func (d *runtimeDescription) match(revision *Revision) (matched Revision, err error) {
	newError := func(subject, difference string) error {
		if difference == "" {
			return nil
		}
		return &LayoutError{subject + " of the runtime " + d.module.Path, revision, difference}
	}
	var launch, device, configuration, entry string
	matched = *revision
	matched.Launch, launch = revision.Launch.match(d.launch)
	matched.Device, device = revision.Device.match(d.device)
	// The compiler writes the configuration, so the runtime cannot reorder it.
	if layout, difference := revision.Configuration.match(d.configuration); d.configuration != nil {
		configuration = cmp.Or(difference, revision.Configuration.compareOffsets(reorder(layout, revision.Configuration)))
	}
	for i := range revisions {
		if name := revisions[i].TeamsReduction; d.module.IsDefined(name) && !d.module.IsDefined(revision.TeamsReduction) {
			entry = fmt.Sprintf("its entry point is %s, expected %s", name, revision.TeamsReduction)
		}
	}
	return matched, cmp.Or(newError("KernelLaunchEnvironmentTy", launch), newError("DeviceEnvironmentTy", device),
		newError("ConfigurationEnvironmentTy", configuration), newError("the teams reduction", entry))
}

// reorder returns the fields of layout in the order of their names in model.
func reorder(layout, model Layout) Layout {
	return slices.SortedFunc(slices.Values(layout), func(a, b llvmir.Field) int { return model.findField(a.Name) - model.findField(b.Name) })
}
