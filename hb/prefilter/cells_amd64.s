// interval.visit on eight cells at once. Tags are below 2^31, so signed comparisons serve.
#include "go_asm.h"
#include "textflag.h"

DATA ramp<>+0(SB)/8, $0x0000000100000000
DATA ramp<>+8(SB)/8, $0x0000000300000002
DATA ramp<>+16(SB)/8, $0x0000000500000004
DATA ramp<>+24(SB)/8, $0x0000000700000006
GLOBL ramp<>(SB), RODATA|NOPTR, $32

// Leaves the block's tag in Y8, the interval's in Y9, the threads' in Y10 and their step
// in Y11; 0 in Y12, everWritten in Y13 and both flags in Y14; and no conflict in Y7.
#define START \
	MOVQ cells_base+0(FP), DI; \
	MOVQ cells_len+8(FP), CX; \
	VBROADCASTSS block+24(FP), Y8; \
	VBROADCASTSS present+28(FP), Y9; \
	VBROADCASTSS me+32(FP), Y10; \
	VBROADCASTSS step+36(FP), Y11; \
	VPMULLD ramp<>(SB), Y11, Y0; \
	VPADDD Y0, Y10, Y10; \
	VPSLLD $3, Y11, Y11; \
	VPXOR Y12, Y12, Y12; \
	VPCMPEQD Y14, Y14, Y14; \
	VPSRLD $31, Y14, Y13; \
	VPSRLD $30, Y14, Y14; \
	VPXOR Y7, Y7, Y7

// Loads cells into Y0. Y1 says which are foreign, Y2 which are from before the interval, and Y3 which are those or mine.
#define CLASSIFY \
	VMOVDQU (DI), Y0; \
	VPCMPGTD Y0, Y8, Y1; \
	VPCMPEQD Y0, Y12, Y2; \
	VPANDN Y1, Y2, Y1; \
	VPCMPGTD Y0, Y9, Y2; \
	VPANDN Y0, Y14, Y3; \
	VPCMPEQD Y3, Y10, Y3; \
	VPOR Y2, Y3, Y3

#define NEXT(label) \
	VPADDD Y11, Y10, Y10; \
	ADDQ $32, DI; \
	SUBQ $8, CX; \
	JNZ label; \
	VPTEST Y7, Y7; \
	SETNE conflicts+40(FP); \
	VZEROUPPER; \
	RET

TEXT ·writeAllAVX2(SB), NOSPLIT, $0-41
	START

loop:
	CLASSIFY
	VPANDN  Y14, Y3, Y3
	VPOR    Y1, Y7, Y7
	VPOR    Y3, Y7, Y7
	VPOR    Y14, Y10, Y0
	VMOVDQU Y0, (DI)
	NEXT(loop)

TEXT ·readAllAVX2(SB), NOSPLIT, $0-41
	START

loop:
	CLASSIFY
	VPAND     Y13, Y0, Y4       // everWritten
	VPAND     Y1, Y4, Y5
	VPOR      Y5, Y7, Y7
	VPANDN    Y14, Y13, Y5
	VPAND     Y0, Y5, Y5        // justWritten
	VPANDN    Y5, Y3, Y5
	VPOR      Y5, Y7, Y7
	VPOR      Y4, Y9, Y5
	VPBLENDVB Y3, Y0, Y5, Y5    // another thread's becomes several readers'
	VPOR      Y4, Y10, Y6
	VPANDN    Y2, Y1, Y2
	VPBLENDVB Y2, Y6, Y5, Y5    // one from before a barrier becomes mine
	VMOVDQU   Y5, (DI)
	NEXT(loop)

TEXT ·collideAVX2(SB), NOSPLIT, $0-17
	MOVQ     a+0(FP), SI
	MOVQ     b+8(FP), DI
	XORQ     CX, CX
	VPCMPEQD Y13, Y13, Y13
	VPSRLD   $31, Y13, Y13
	VPXOR    Y7, Y7, Y7

loop:
	VMOVDQU (SI)(CX*4), Y0
	VMOVDQU (DI)(CX*4), Y1
	VPMINUD Y0, Y1, Y2
	VPMINUD Y13, Y2, Y2
	VPOR    Y0, Y1, Y0
	VPAND   Y0, Y2, Y2
	VPOR    Y2, Y7, Y7
	ADDQ    $8, CX
	CMPQ    CX, $const_pageCells
	JLT     loop
	VPTEST  Y7, Y7
	SETNE   ret+16(FP)
	VZEROUPPER
	RET
