package openmp

import "testing"

func TestUnmappedPointerFallback(t *testing.T) {
	f := newFixture(t)
	deviceAddr := f.mustBegin(section(100, 8, mapTo))[0]
	for _, test := range []struct {
		addr     uint64
		kind     mapType
		expected uint64
	}{{100, mapReturn | mapNullify, deviceAddr}, {200, mapReturn, 200}, {200, mapReturn | mapNullify, 0}} {
		if base, err := f.getDeviceBase(section(test.addr, 0, test.kind)); err != nil || base != test.expected {
			t.Errorf("address %d with map type %#x becomes %d with error %v, expected %d", test.addr, test.kind, base, err, test.expected)
		}
	}
}

func TestAttachOfMappedPointerNeedsAlways(t *testing.T) {
	const pointer, pointee = 8, 100
	for _, test := range []struct {
		kind                       mapType
		alwaysAttaches, isAttached bool
	}{{mapAttach, false, false}, {mapAttach | mapAlways, false, true}, {mapAttach, true, true}} {
		f := newFixture(t)
		f.alwaysAttaches = test.alwaysAttaches
		le.PutUint64(f.host.data[pointer:], pointee)
		bases := f.mustBegin(section(pointer, 8, mapTo), section(pointee, 4, mapTo))
		attach := section(pointee, 8, test.kind)
		attach.base = pointer
		f.mustBegin(attach)
		if isAttached := le.Uint64(f.device.data[bases[0]:]) == bases[1]; isAttached != test.isAttached {
			t.Errorf("%+v: isAttached is %v", test, isAttached)
		}
	}
}
