// The entry points of libomptarget.
#include <strings.h>

// In the order of the request constants in runtime.go.
enum {
  KERNEL = FIRST_OPENMP_REQUEST, DATA_BEGIN, DATA_END, DATA_UPDATE, TRANSFER, MAPPED_POINTER, ASSOCIATE, DISASSOCIATE, ACCESSIBLE,
  TARGET_ALLOC, TARGET_FREE, GLOBAL_END, LDS_LIMIT,
};

// libomp has this. A CUDA program does without it, and so does one that opens its OpenMP code with dlopen.
__attribute__((weak)) int omp_get_default_device(void);

#include "openmp_tasks.c"

// libomp looks this up to count the devices.
int __tgt_get_num_devices(void) {
  const char *policy = getenv("OMP_TARGET_OFFLOAD");
  return !policy || strcasecmp(policy, "disabled") != 0;
}

// wavesan numbers its device 0 and the host 1.
enum { DEVICE, HOST };
static word device_number(int64_t device) { return device == -1 || device == __tgt_get_num_devices() ? HOST : device; }
static word construct_device(int64_t device) {
  return device_number(device != -1 ? device : omp_get_default_device ? omp_get_default_device() : 0);
}

static word request_global_end(word address) { return FORWARD(GLOBAL_END, (word)request_global_end, address); }

// The map types of the items that are no range of host memory, as in item.go.
static const word IS_NO_RANGE = 0x100 | 0x4000 | (word)1 << 44;

// Returns the end of the host allocation that contains a section, if the section exceeds it, and otherwise 0.
static word find_exceeded_end(word base, word begin, word size, word type) {
  if (size == 0 || type & IS_NO_RANGE)
    return 0;
  word end = base <= begin ? find_allocation_end(base) : 0;
  if (end <= begin && base != begin)
    end = find_allocation_end(begin);
  return end > begin && size > end - begin ? end : 0;
}

// What the host adds to an item. A user-defined mapper is host code that lists the components to map in its place.
struct components {
  word count, capacity;
  struct component {
    word base, begin, size, type, name, exceeded_end;
  } *list;
  word exceeded_end;
};

typedef void mapper(struct components *, word base, word begin, word size, word type, word name);

int64_t __tgt_mapper_num_components(struct components *c) { return c->count; }

void __tgt_push_mapper_component(struct components *c, word base, word begin, word size, word type, word name) {
  if (c->count == c->capacity && !(c->list = realloc(c->list, (c->capacity = 2 * c->capacity + 8) * sizeof *c->list)))
    abort();
  c->list[c->count++] = (struct component){base, begin, size, type, name, find_exceeded_end(base, begin, size, type)};
}

struct items {
  word *bases, *begins, *sizes, *types, *names;
  mapper **mappers;
};

// Adds the components of each item as the request's last argument, if any item has a mapper or exceeds its allocation.
static word forward_construct(struct request *request, int32_t count, const struct items *items) {
  struct components *all = NULL;
  for (int i = 0; i < count; i++) {
    mapper *item_mapper = items->mappers ? items->mappers[i] : NULL;
    word exceeded_end = find_exceeded_end(items->bases[i], items->begins[i], items->sizes[i], items->types[i]);
    if (!item_mapper && !exceeded_end)
      continue;
    if (!all && !(all = calloc(count, sizeof *all)))
      abort();
    all[i].exceeded_end = exceeded_end;
    if (item_mapper)
      item_mapper(&all[i], items->bases[i], items->begins[i], items->sizes[i], items->types[i], items->names ? items->names[i] : 0);
  }
  count_started_task();
  request->arguments[8] = (word)all;
  word value = forward(request);
  for (int i = 0; all && i < count; i++)
    free(all[i].list);
  free(all);
  return value;
}

struct kernel_arguments {
  uint32_t version, count;
  struct items items;
};

int __tgt_target_kernel(void *location, int64_t device, int32_t teams, int32_t threads, void *region, struct kernel_arguments *k) {
  struct request request = {.kind = KERNEL, .arguments = {construct_device(device), teams, (word)region, (word)k, [7] = (word)location}};
  return forward_construct(&request, k->count, &k->items);
}

// libomp has already made a task of a nowait call, so that form may simply wait.
#define DATA_ENTRY(name, what)                                                                                     \
  void name(void *location, int64_t device, int32_t count, word *bases, word *begins, word *sizes, word *types,    \
            word *names, mapper **mappers) {                                                                       \
    struct request request = {.kind = what, .arguments = {construct_device(device), count, (word)bases, (word)begins, \
                                                          (word)sizes, (word)types, (word)names, (word)location}}; \
    forward_construct(&request, count, &(struct items){bases, begins, sizes, types, names, mappers});              \
  }
DATA_ENTRY(__tgt_target_data_begin_mapper, DATA_BEGIN)
DATA_ENTRY(__tgt_target_data_begin_nowait_mapper, DATA_BEGIN)
DATA_ENTRY(__tgt_target_data_end_mapper, DATA_END)
DATA_ENTRY(__tgt_target_data_end_nowait_mapper, DATA_END)
DATA_ENTRY(__tgt_target_data_update_mapper, DATA_UPDATE)
DATA_ENTRY(__tgt_target_data_update_nowait_mapper, DATA_UPDATE)

// The older forms, without locations, names and mappers.
#define LEGACY_DATA_ENTRY(name)                                                                    \
  void name(int64_t device, int32_t count, word *bases, word *begins, word *sizes, word *types) { \
    name##_mapper(NULL, device, count, bases, begins, sizes, types, NULL, NULL);                   \
  }
LEGACY_DATA_ENTRY(__tgt_target_data_begin)
LEGACY_DATA_ENTRY(__tgt_target_data_end)
LEGACY_DATA_ENTRY(__tgt_target_data_update)

// The device is ready from the start of the program.
void __tgt_rtl_init(void) {}
void __tgt_rtl_deinit(void) {}
void __tgt_init_all_rtls(void) {}
void __tgt_register_requires(int64_t flags) {}
void __tgt_set_info_flag(uint32_t flags) {}

// The kinds of memory, as in allocation.go. TARGET_ALLOC replies with an address, or with MANAGED_MEMORY if the arena must provide it.
enum { MANAGED_MEMORY = 1, PINNED_MEMORY };

static void *allocate_on_device(size_t size, int device, int follows_requirements) {
  if (size == 0 || device_number(device) != DEVICE)
    return size == 0 ? NULL : malloc(size);
  word address = FORWARD(TARGET_ALLOC, size, follows_requirements);
  return address == MANAGED_MEMORY ? allocate_shared(size, MANAGED_MEMORY) : (void *)address;
}

static void free_on_device(void *pointer, int device, const char *routine) {
  if (device_number(device) == DEVICE)
    release_shared(pointer, FORWARD(TARGET_FREE, (word)pointer, (word)routine));
  else
    free(pointer);
}

void *omp_target_alloc(size_t size, int device) { return allocate_on_device(size, device, 1); }
void *llvm_omp_target_alloc_device(size_t size, int device) { return allocate_on_device(size, device, 0); }
void *llvm_omp_target_alloc_host(size_t size, int device) { return allocate_shared(size, PINNED_MEMORY); }
void *llvm_omp_target_alloc_shared(size_t size, int device) { return allocate_shared(size, MANAGED_MEMORY); }
void omp_target_free(void *pointer, int device) { free_on_device(pointer, device, __func__); }
void llvm_omp_target_free_device(void *pointer, int device) { free_on_device(pointer, device, __func__); }
void llvm_omp_target_free_host(void *pointer, int device) { free_on_device(pointer, DEVICE, __func__); }
void llvm_omp_target_free_shared(void *pointer, int device) { free_on_device(pointer, DEVICE, __func__); }
void *llvm_omp_target_dynamic_shared_alloc(void) { return NULL; }
void *llvm_omp_get_dynamic_shared(void) { return NULL; }

#include "openmp_transfers.c"

void *omp_get_mapped_ptr(const void *pointer, int device) {
  word number = device_number(device);
  return (void *)(number == DEVICE ? FORWARD(MAPPED_POINTER, (word)pointer) : number == HOST ? (word)pointer : 0);
}

int omp_target_is_present(const void *pointer, int device) { return omp_get_mapped_ptr(pointer, device) != NULL; }

int omp_target_is_accessible(const void *pointer, size_t size, int device) {
  if (!pointer)
    return 0;
  return device_number(device) == DEVICE ? FORWARD(ACCESSIBLE, (word)pointer, size) : device_number(device) == HOST;
}

int omp_target_associate_ptr(const void *host, const char *pointer, size_t size, size_t offset, int device) {
  return host && pointer && size && device_number(device) == DEVICE ? FORWARD(ASSOCIATE, (word)host, (word)pointer + offset, size) : -1;
}

int omp_target_disassociate_ptr(const void *host, int device) {
  return device_number(device) == DEVICE ? FORWARD(DISASSOCIATE, (word)host) : -1;
}

// omp_invalid_device and omp_access_cgroup, as in omp.h.
enum { INVALID_DEVICE = -2, ACCESS_CONTENTION_GROUP = 0 };
static const char *const device_uids[] = {[DEVICE] = "WAVESAN-0", [HOST] = "HOST"};

const char *omp_get_uid_from_device(int device) { return device_number(device) <= HOST ? device_uids[device_number(device)] : NULL; }

int omp_get_device_from_uid(const char *uid) {
  for (int device = 0; uid && device <= __tgt_get_num_devices(); device++)
    if (strcmp(uid, omp_get_uid_from_device(device)) == 0)
      return device;
  return INVALID_DEVICE;
}

size_t omp_get_gprivate_limit(int device, int access_group) {
  return device_number(device) == DEVICE && access_group == ACCESS_CONTENTION_GROUP ? FORWARD(LDS_LIMIT) : 0;
}

// A program that names these still links, and is incomplete only if it calls them.
#define NOT_SUPPORTED(name) \
  void name(void) { FORWARD(UNSUPPORTED, (word) #name); }
NOT_SUPPORTED(__tgt_interop_init)
NOT_SUPPORTED(__tgt_interop_use)
NOT_SUPPORTED(__tgt_interop_destroy)
NOT_SUPPORTED(__tgt_interop_get)
NOT_SUPPORTED(__tgt_interop_use60)
NOT_SUPPORTED(__tgt_interop_release)
NOT_SUPPORTED(llvm_omp_target_lock_mem)
NOT_SUPPORTED(llvm_omp_target_unlock_mem)
NOT_SUPPORTED(ompx_dump_mapping_tables)
