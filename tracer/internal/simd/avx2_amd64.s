// The lane loops that most time goes into, four lanes at once. Each may also
// compute the lanes that share a group of four with the first or the last.
#include "textflag.h"

// A LaneOp gets the lanes of a and b in Y0 and Y1, and leaves the result in Y0.
// Y15 holds 1 in each lane, Y14 31, and Y13 0.
#define LANE_OP(name, body) \
TEXT name(SB), NOSPLIT, $0-48; \
	MOVQ d+0(FP), DI; \
	MOVQ a+8(FP), SI; \
	MOVQ b+16(FP), DX; \
	MOVQ c+24(FP), BX; \
	MOVQ first+32(FP), CX; \
	MOVQ end+40(FP), R8; \
	ANDQ $-4, CX; \
	VPCMPEQD Y15, Y15, Y15; \
	VPSRLQ $59, Y15, Y14; \
	VPSRLQ $63, Y15, Y15; \
	VPXOR Y13, Y13, Y13; \
loop: \
	VMOVDQU (SI)(CX*8), Y0; \
	VMOVDQU (DX)(CX*8), Y1; \
	body; \
	VMOVDQU Y0, (DI)(CX*8); \
	ADDQ $4, CX; \
	CMPQ CX, R8; \
	JLT loop; \
	VZEROUPPER; \
	RET

// A signed multiplication of the low halves by 1 extends their sign.
#define EXTEND VPMULDQ Y15, Y0, Y0
#define LOW(y) VPBLENDD $0xAA, Y13, y, y
#define WORD(op) op Y1, Y0, Y0; EXTEND
#define LONG(op) op Y1, Y0, Y0
#define SHIFT_WORD(op) VPAND Y14, Y1, Y1; op Y1, Y0, Y0; EXTEND
#define SHIFT_LONG(op) VPSLLQ $58, Y1, Y1; VPSRLQ $58, Y1, Y1; op Y1, Y0, Y0
#define CLAMPED_SHIFT_LONG(op) LOW(Y1); op Y1, Y0, Y0
#define EXTREME(x, y) VPCMPGTQ x, y, Y2; VPBLENDVB Y2, Y1, Y0, Y0
#define MULTIPLY_WORD VPMULDQ Y1, Y0, Y0; EXTEND
#define MULTIPLY_LONG VPSRLQ $32, Y0, Y2; VPSRLQ $32, Y1, Y3; VPMULUDQ Y1, Y2, Y2; VPMULUDQ Y0, Y3, Y3; \
	VPADDQ Y3, Y2, Y2; VPSLLQ $32, Y2, Y2; VPMULUDQ Y1, Y0, Y0; VPADDQ Y2, Y0, Y0
#define FMA_FLOAT VFMADD213PS (BX)(CX*8), Y1, Y0; EXTEND
#define FMA_DOUBLE VFMADD213PD (BX)(CX*8), Y1, Y0
#define TO_FLOAT VCVTDQ2PS Y0, Y0; EXTEND
#define ROOT_FLOAT VSQRTPS Y0, Y0; EXTEND
#define ROOT_DOUBLE VSQRTPD Y0, Y0
#define NEGATE(sign) VPSLLQ sign, Y15, Y1; VPXOR Y1, Y0, Y0
#define NEGATE_FLOAT NEGATE($31); EXTEND
#define MAGNITUDE(drop, back) VPSLLQ drop, Y0, Y0; VPSRLQ back, Y0, Y0
#define MAGNITUDE_WORD VPABSD Y0, Y0; EXTEND
#define ROUND_FLOAT(mode) VROUNDPS mode, Y0, Y0; EXTEND
#define ROUND_DOUBLE(mode) VROUNDPD mode, Y0, Y0

// A NaN takes the other's value. Both orders are then combined, which settles the sign of a zero.
#define NUMBER(compare, blend, extreme, combine) compare $3, Y0, Y0, Y2; blend Y2, Y1, Y0, Y0; compare $3, Y1, Y1, Y2; blend Y2, Y0, Y1, Y1; \
	extreme Y0, Y1, Y2; extreme Y1, Y0, Y0; combine Y2, Y0, Y0
#define NUMBER_FLOAT(extreme, combine) NUMBER(VCMPPS, VBLENDVPS, extreme, combine); EXTEND
#define NUMBER_DOUBLE(extreme, combine) NUMBER(VCMPPD, VBLENDVPD, extreme, combine)

// Adding 1.5*2^52 puts a small integer into the last bits of a double.
DATA magic<>+0(SB)/8, $0x4338000000000000
DATA magic<>+8(SB)/8, $2147483647.0
GLOBL magic<>(SB), RODATA|NOPTR, $16

#define TO_DOUBLE(from, y) VPBROADCASTQ magic<>(SB), Y4; VPADDQ Y4, from, y; VSUBPD Y4, y, y
#define UNSIGNED_TO_DOUBLE LOW(Y0); TO_DOUBLE(Y0, Y0)
#define NARROW VCVTPD2PSY Y0, X0; VPMOVSXDQ X0, Y0
#define UNSIGNED_TO_FLOAT UNSIGNED_TO_DOUBLE; NARROW
#define WIDEN VPSHUFD $8, Y0, Y0; VPERMQ $8, Y0, Y0; VCVTPS2PD X0, Y0
#define DOUBLE_TO_WORD VCMPPD $7, Y0, Y0, Y1; VPAND Y1, Y0, Y0; VPBROADCASTQ magic<>+8(SB), Y1; VMINPD Y1, Y0, Y0; \
	VCVTTPD2DQY Y0, X0; VPMOVSXDQ X0, Y0
#define FLOAT_TO_WORD WIDEN; DOUBLE_TO_WORD

// A double holds the quotient of two words closely enough to truncate. It goes to Y2, and 0 divides as 1.
#define QUOTIENT VPCMPEQQ Y13, Y1, Y2; VPSUBQ Y2, Y1, Y1; TO_DOUBLE(Y0, Y2); TO_DOUBLE(Y1, Y3); VDIVPD Y3, Y2, Y2; VROUNDPD $11, Y2, Y2; VADDPD Y4, Y2, Y2
#define DIVIDE QUOTIENT; VPMULDQ Y15, Y2, Y0
#define REMAINDER QUOTIENT; VPMULUDQ Y1, Y2, Y2; VPSUBD Y2, Y0, Y0; EXTEND
#define DIVIDE_UNSIGNED LOW(Y0); LOW(Y1); DIVIDE
#define REMAINDER_UNSIGNED LOW(Y0); LOW(Y1); REMAINDER

LANE_OP(·addWords, WORD(VPADDD))
LANE_OP(·addLongs, LONG(VPADDQ))
LANE_OP(·subtractWords, WORD(VPSUBD))
LANE_OP(·subtractLongs, LONG(VPSUBQ))
LANE_OP(·multiplyWords, MULTIPLY_WORD)
LANE_OP(·multiplyLongs, MULTIPLY_LONG)
LANE_OP(·andLongs, LONG(VPAND))
LANE_OP(·orLongs, LONG(VPOR))
LANE_OP(·xorLongs, LONG(VPXOR))
LANE_OP(·shiftWordsLeft, SHIFT_WORD(VPSLLVD))
LANE_OP(·shiftWordsRight, SHIFT_WORD(VPSRLVD))
LANE_OP(·shiftWordsRightSigned, SHIFT_WORD(VPSRAVD))
LANE_OP(·shiftLongsLeft, SHIFT_LONG(VPSLLVQ))
LANE_OP(·shiftLongsRight, SHIFT_LONG(VPSRLVQ))
LANE_OP(·shiftWordsLeftClamped, WORD(VPSLLVD))
LANE_OP(·shiftWordsRightClamped, WORD(VPSRLVD))
LANE_OP(·shiftWordsRightSignedClamped, WORD(VPSRAVD))
LANE_OP(·shiftLongsLeftClamped, CLAMPED_SHIFT_LONG(VPSLLVQ))
LANE_OP(·shiftLongsRightClamped, CLAMPED_SHIFT_LONG(VPSRLVQ))
LANE_OP(·leastLongs, EXTREME(Y1, Y0))
LANE_OP(·greatestLongs, EXTREME(Y0, Y1))
LANE_OP(·zeroExtendWords, LOW(Y0))
LANE_OP(·addFloats, WORD(VADDPS))
LANE_OP(·subtractFloats, WORD(VSUBPS))
LANE_OP(·multiplyFloats, WORD(VMULPS))
LANE_OP(·divideFloats, WORD(VDIVPS))
LANE_OP(·fuseFloats, FMA_FLOAT)
LANE_OP(·rootFloats, ROOT_FLOAT)
LANE_OP(·wordsToFloats, TO_FLOAT)
LANE_OP(·addDoubles, LONG(VADDPD))
LANE_OP(·subtractDoubles, LONG(VSUBPD))
LANE_OP(·multiplyDoubles, LONG(VMULPD))
LANE_OP(·divideDoubles, LONG(VDIVPD))
LANE_OP(·fuseDoubles, FMA_DOUBLE)
LANE_OP(·rootDoubles, ROOT_DOUBLE)
LANE_OP(·negateFloats, NEGATE_FLOAT)
LANE_OP(·negateDoubles, NEGATE($63))
LANE_OP(·absoluteFloats, MAGNITUDE($33, $33))
LANE_OP(·absoluteDoubles, MAGNITUDE($1, $1))
LANE_OP(·absoluteWords, MAGNITUDE_WORD)
LANE_OP(·floorFloats, ROUND_FLOAT($9))
LANE_OP(·floorDoubles, ROUND_DOUBLE($9))
LANE_OP(·ceilFloats, ROUND_FLOAT($10))
LANE_OP(·ceilDoubles, ROUND_DOUBLE($10))
LANE_OP(·leastFloats, NUMBER_FLOAT(VMINPS, VPOR))
LANE_OP(·leastDoubles, NUMBER_DOUBLE(VMINPD, VPOR))
LANE_OP(·greatestFloats, NUMBER_FLOAT(VMAXPS, VPAND))
LANE_OP(·greatestDoubles, NUMBER_DOUBLE(VMAXPD, VPAND))
LANE_OP(·leastUnsigned, WORD(VPMINUD))
LANE_OP(·greatestUnsigned, WORD(VPMAXUD))
LANE_OP(·divideWords, DIVIDE)
LANE_OP(·remainderWords, REMAINDER)
LANE_OP(·divideUnsigned, DIVIDE_UNSIGNED)
LANE_OP(·remainderUnsigned, REMAINDER_UNSIGNED)
LANE_OP(·wordsToDoubles, TO_DOUBLE(Y0, Y0))
LANE_OP(·unsignedToDoubles, UNSIGNED_TO_DOUBLE)
LANE_OP(·unsignedToFloats, UNSIGNED_TO_FLOAT)
LANE_OP(·floatsToDoubles, WIDEN)
LANE_OP(·doublesToFloats, NARROW)
LANE_OP(·floatsToWords, FLOAT_TO_WORD)
LANE_OP(·doublesToWords, DOUBLE_TO_WORD)

// Gives 1 where a relation holds. c starts with a 0 or 1 each for whether it accepts equal, greater, less and unordered.
#define ACCEPT(compare, relation, at) compare relation, Y1, Y0, Y2; VPBROADCASTQ at(BX), Y4; VPAND Y4, Y2, Y2; VPOR Y2, Y3, Y3
#define RELATE(compare) VPXOR Y3, Y3, Y3; ACCEPT(compare, $0, 0); ACCEPT(compare, $30, 8); ACCEPT(compare, $17, 16); ACCEPT(compare, $3, 24); VMOVDQA Y3, Y0

LANE_OP(·relateFloats, RELATE(VCMPPS))
LANE_OP(·relateDoubles, RELATE(VCMPPD))

// d = a + b<<shift + offset
TEXT ·addShiftedAVX2(SB), NOSPLIT, $0-56
	MOVQ         d+0(FP), DI
	MOVQ         a+8(FP), SI
	MOVQ         b+16(FP), DX
	MOVQ         first+24(FP), CX
	MOVQ         end+32(FP), R8
	VPBROADCASTQ shift+40(FP), Y2
	VPBROADCASTQ offset+48(FP), Y3
	ANDQ         $-4, CX

loop:
	VMOVDQU (DX)(CX*8), Y0
	VPSLLVQ Y2, Y0, Y0
	VPADDQ  (SI)(CX*8), Y0, Y0
	VPADDQ  Y3, Y0, Y0
	VMOVDQU Y0, (DI)(CX*8)
	ADDQ    $4, CX
	CMPQ    CX, R8
	JLT     loop
	VZEROUPPER
	RET

DATA ramp<>+0(SB)/8, $0
DATA ramp<>+8(SB)/8, $1
DATA ramp<>+16(SB)/8, $2
DATA ramp<>+24(SB)/8, $3
GLOBL ramp<>(SB), RODATA|NOPTR, $32

DATA laneBits<>+0(SB)/8, $1
DATA laneBits<>+8(SB)/8, $2
DATA laneBits<>+16(SB)/8, $4
DATA laneBits<>+24(SB)/8, $8
GLOBL laneBits<>(SB), RODATA|NOPTR, $32

// Fills count lanes, a multiple of four, with start, start+step and so on.
TEXT ·fillAVX2(SB), NOSPLIT, $0-32
	MOVQ         d+0(FP), DI
	MOVQ         count+8(FP), CX
	VPBROADCASTQ start+16(FP), Y0
	VPBROADCASTQ step+24(FP), Y1
	VPSRLQ       $32, Y1, Y2
	VPMULUDQ     ramp<>(SB), Y2, Y2
	VPSLLQ       $32, Y2, Y2
	VPADDQ       Y2, Y0, Y0
	VPMULUDQ     ramp<>(SB), Y1, Y2
	VPADDQ       Y2, Y0, Y0
	VPSLLQ       $2, Y1, Y1

loop:
	VMOVDQU Y0, (DI)
	VPADDQ  Y1, Y0, Y0
	ADDQ    $32, DI
	SUBQ    $4, CX
	JNZ     loop
	VZEROUPPER
	RET

// Writes count adjacent words, a multiple of eight.
TEXT ·narrowAVX2(SB), NOSPLIT, $0-25
	MOVQ  to+0(FP), DI
	MOVQ  values+8(FP), SI
	MOVQ  count+16(FP), CX
	VPXOR Y2, Y2, Y2

loop:
	VMOVDQU (SI), Y0
	VSHUFPS $0x88, 32(SI), Y0, Y0
	VPERMQ  $0xD8, Y0, Y0
	VPXOR   (DI), Y0, Y1
	VPOR    Y1, Y2, Y2
	VMOVDQU Y0, (DI)
	ADDQ    $64, SI
	ADDQ    $32, DI
	SUBQ    $8, CX
	JNZ     loop
	VPTEST  Y2, Y2
	SETNE   changed+24(FP)
	VZEROUPPER
	RET

#define COMPARE(body, at, y) VPXOR at(SI)(CX*8), Y2, y; VPXOR at(DX)(CX*8), Y2, Y1; body y, Y1, y

// Gives a bit for each lane from the first's group of sixteen to the last's.
#define COMPARISON(name, body) \
TEXT name(SB), NOSPLIT, $0-48; \
	MOVQ a+0(FP), SI; \
	MOVQ b+8(FP), DX; \
	MOVQ first+16(FP), CX; \
	MOVQ end+24(FP), R8; \
	VPBROADCASTQ flip+32(FP), Y2; \
	ANDQ $-16, CX; \
	XORQ BX, BX; \
loop: \
	COMPARE(body, 0, Y3); \
	COMPARE(body, 32, Y4); \
	COMPARE(body, 64, Y5); \
	COMPARE(body, 96, Y6); \
	VSHUFPS $0x88, Y4, Y3, Y3; \
	VSHUFPS $0x88, Y6, Y5, Y5; \
	VPERMQ $0xD8, Y3, Y3; \
	VPERMQ $0xD8, Y5, Y5; \
	VMOVMSKPS Y3, AX; \
	VMOVMSKPS Y5, R9; \
	SHLQ $8, R9; \
	ORQ R9, AX; \
	SHLQ CX, AX; \
	ORQ AX, BX; \
	ADDQ $16, CX; \
	CMPQ CX, R8; \
	JLT loop; \
	MOVQ BX, ret+40(FP); \
	VZEROUPPER; \
	RET

COMPARISON(·equalAVX2, VPCMPEQQ)
COMPARISON(·lessAVX2, VPCMPGTQ)
COMPARISON(·signAfterShiftAVX2, VPSLLVD)

// Gives the lanes of a mask a's values, and the others b's.
TEXT ·blendAVX2(SB), NOSPLIT, $0-48
	MOVQ         d+0(FP), DI
	MOVQ         a+8(FP), SI
	MOVQ         b+16(FP), DX
	VPBROADCASTQ mask+24(FP), Y2
	MOVQ         first+32(FP), CX
	MOVQ         end+40(FP), R8
	ANDQ         $-4, CX
	VMOVQ        CX, X3
	VMOVDQU      laneBits<>(SB), Y4
	VPSLLQ       X3, Y4, Y4

loop:
	VPAND     Y2, Y4, Y3
	VPCMPEQQ  Y4, Y3, Y3
	VMOVDQU   (DX)(CX*8), Y0
	VPBLENDVB Y3, (SI)(CX*8), Y0, Y0
	VMOVDQU   Y0, (DI)(CX*8)
	VPSLLQ    $4, Y4, Y4
	ADDQ      $4, CX
	CMPQ      CX, R8
	JLT       loop
	VZEROUPPER
	RET

// Copies count values, a multiple of four, adding an offset. It gives the least and the greatest, as signed numbers.
TEXT ·offsetAVX2(SB), NOSPLIT, $0-48
	MOVQ         d+0(FP), DI
	MOVQ         from+8(FP), SI
	MOVQ         count+16(FP), CX
	VPBROADCASTQ offset+24(FP), Y3
	VPADDQ       (SI), Y3, Y1
	VMOVDQA      Y1, Y2

loop:
	VPADDQ       (SI), Y3, Y0
	VMOVDQU      Y0, (DI)
	VPCMPGTQ     Y0, Y1, Y4
	VPCMPGTQ     Y2, Y0, Y5
	VPBLENDVB    Y4, Y0, Y1, Y1
	VPBLENDVB    Y5, Y0, Y2, Y2
	ADDQ         $32, SI
	ADDQ         $32, DI
	SUBQ         $4, CX
	JNZ          loop
	VPERMQ       $0x4E, Y1, Y0
	VPCMPGTQ     Y0, Y1, Y4
	VPBLENDVB    Y4, Y0, Y1, Y1
	VPSHUFD      $0x4E, Y1, Y0
	VPCMPGTQ     Y0, Y1, Y4
	VPBLENDVB    Y4, Y0, Y1, Y1
	VMOVQ        X1, low+32(FP)
	VPERMQ       $0x4E, Y2, Y0
	VPCMPGTQ     Y2, Y0, Y5
	VPBLENDVB    Y5, Y0, Y2, Y2
	VPSHUFD      $0x4E, Y2, Y0
	VPCMPGTQ     Y2, Y0, Y5
	VPBLENDVB    Y5, Y0, Y2, Y2
	VMOVQ        X2, high+40(FP)
	VZEROUPPER
	RET

// Reads rows of width adjacent words, a multiple of four, that start step bytes apart.
TEXT ·WidenRowsAVX2(SB), NOSPLIT, $0-40
	MOVQ d+0(FP), DI
	MOVQ from+8(FP), SI
	MOVQ width+16(FP), DX
	MOVQ rows+24(FP), BX
	MOVQ step+32(FP), R8
	SHLQ $2, DX

row:
	XORQ CX, CX

loop:
	VPMOVSXDQ (SI)(CX*1), Y0
	VMOVDQU   Y0, (DI)(CX*2)
	ADDQ      $16, CX
	CMPQ      CX, DX
	JLT       loop
	LEAQ      (DI)(DX*2), DI
	ADDQ      R8, SI
	DECQ      BX
	JNZ       row
	VZEROUPPER
	RET

// The same, where each row repeats one word.
TEXT ·SpreadRowsAVX2(SB), NOSPLIT, $0-40
	MOVQ d+0(FP), DI
	MOVQ from+8(FP), SI
	MOVQ width+16(FP), DX
	MOVQ rows+24(FP), BX
	MOVQ step+32(FP), R8

row:
	VBROADCASTSS (SI), X0
	VPMOVSXDQ    X0, Y0
	MOVQ         DX, CX

loop:
	VMOVDQU Y0, (DI)
	ADDQ    $32, DI
	SUBQ    $4, CX
	JNZ     loop
	ADDQ    R8, SI
	DECQ    BX
	JNZ     row
	VZEROUPPER
	RET
