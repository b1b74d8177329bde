// A client of LLVM libc's RPC protocol, for blocks of two threads. Each block has its own port, so it needs no lock.
#include "client.h"

enum opcode { EXIT = 1, WRITE_LINE = 5, OPEN_FILE = 8, MALLOC = 10, FREE = 11, ABORT = 13, PRINTF = 21, PRINTF_PACKED = 24 };

__global struct {
  u32 port_count;
#ifndef OLD_LAYOUT
  __global void *doorbell;
#endif
  __global u32 *inbox, *outbox;
  __global struct { u64 mask; u32 opcode; } *headers;
  __global u64 *packets;
  u32 locks[512];
} __llvm_rpc_client;
#define client __llvm_rpc_client
#define SLOT (client.packets + 8 * (BLOCK * WAVE_SIZE + THREAD))

static void open_port(u32 opcode) {
  if (THREAD == 0) {
    client.headers[BLOCK].mask = 3;
    client.headers[BLOCK].opcode = 'c' << 24 | opcode;
  }
}

// Hands the packet to the server, and waits until it is back.
static void exchange_packet(int defect) {
  release_request(defect);
  if (THREAD == 0) {
    u32 state = !LOAD(&client.outbox[BLOCK]);
    STORE(&client.outbox[BLOCK], state);
    while (LOAD(&client.inbox[BLOCK]) != state) {}
  }
  acquire_answer(defect);
}

// Both lanes must need the same number of packets.
static void send_bytes(const char *data, u64 size) {
  SLOT[0] = size;
  for (u64 i = 0; i < size; i++) {
    if ((i + 8) % 64 == 0)
      exchange_packet(NONE);
    ((__global char *)SLOT)[(i + 8) % 64] = data[i];
  }
  exchange_packet(NONE);
}

static u64 call_host(u32 opcode, u64 argument, int defect) {
  open_port(opcode);
  SLOT[0] = argument;
  exchange_packet(defect);
  return SLOT[0];
}

__kernel void allocate(int defect, int free_count) {
  __global int *memory = (__global int *)call_host(MALLOC, 4, defect);
  *memory = 1;
  for (int i = 0; i < free_count; i++)
    call_host(FREE, (u64)memory, NONE);
}

__kernel void print(int unused, int unused_too) {
  char format[] = "%d %ld %s %s, in a format that is longer than one packet of 64 bytes\n", word[] = "one", other[] = "two";
#ifdef __AMDGPU__
  struct __attribute__((packed)) {
#else
  struct {
#endif
    int thread;
    long wide;
    const char *first, *second;
  } arguments = {2 * BLOCK + THREAD, -5, word, other};
  open_port(sizeof arguments == 28 ? PRINTF_PACKED : PRINTF);
  send_bytes(format, sizeof format);
  send_bytes((const char *)&arguments, SLOT[0]);
  while (SLOT[1])
    send_bytes((const char *)SLOT[1], sizeof word);
  word[0] = SLOT[0]; // the length of the output
  open_port(WRITE_LINE);
  send_bytes(word, 1);
}

__kernel void request(int opcode, int argument) {
  call_host(opcode, 0, NONE);
  call_host(opcode, argument, NONE);
}
