//go:build !purego

#include "textflag.h"

// Between FIRST and STORE, Y0 holds four elements of x, and then their results.
#define FIRST \
	MOVQ    dst+0(FP), DI; \
	MOVQ    x+8(FP), SI;   \
	MOVQ    n+16(FP), CX;  \
	XORQ    AX, AX;        \
next:                          \
	VMOVUPD (SI)(AX*8), Y0

#define STORE \
	VMOVUPD Y0, (DI)(AX*8); \
	ADDQ    $4, AX;         \
	CMPQ    AX, CX;         \
	JLT     next;           \
	VZEROUPPER

// SERIES leaves in Y3 the polynomial in Y2 whose ten coefficients start at a byte offset in the table BX.
#define SERIES(at) \
	VMOVUPD     (at+288)(BX), Y3;     \
	VFMADD213PD (at+256)(BX), Y2, Y3; \
	VFMADD213PD (at+224)(BX), Y2, Y3; \
	VFMADD213PD (at+192)(BX), Y2, Y3; \
	VFMADD213PD (at+160)(BX), Y2, Y3; \
	VFMADD213PD (at+128)(BX), Y2, Y3; \
	VFMADD213PD (at+96)(BX), Y2, Y3;  \
	VFMADD213PD (at+64)(BX), Y2, Y3;  \
	VFMADD213PD (at+32)(BX), Y2, Y3;  \
	VFMADD213PD (at)(BX), Y2, Y3

// func rootBlocks(dst, x *float64, n int)
TEXT ·rootBlocks(SB), NOSPLIT, $0-24
	FIRST
	VSQRTPD Y0, Y0
	STORE
	RET

// func logBlocks(dst, x *float64, n int, table *[4]float64)
TEXT ·logBlocks(SB), NOSPLIT, $0-32
	MOVQ        table+24(FP), BX
	FIRST
	VPADDQ      (BX), Y0, Y1
	VPSRLQ      $52, Y1, Y1      // k, biased
	VPSLLQ      $52, Y1, Y2
	VPSUBQ      Y2, Y0, Y0
	VPADDQ      96(BX), Y0, Y0   // m
	VPOR        32(BX), Y1, Y1
	VSUBPD      64(BX), Y1, Y1   // k
	VADDPD      96(BX), Y0, Y2
	VSUBPD      96(BX), Y0, Y0
	VDIVPD      Y2, Y0, Y0       // s
	VMULPD      Y0, Y0, Y2
	SERIES(160)
	VMULPD      Y3, Y0, Y0
	VFMADD231PD 128(BX), Y1, Y0
	STORE
	RET

// func waveBlocks(dst, x *float64, n int, table *[4]float64, phase float64)
TEXT ·waveBlocks(SB), NOSPLIT, $0-40
	MOVQ         table+24(FP), BX
	VBROADCASTSD phase+32(FP), Y5
	FIRST
	VMOVAPD      Y5, Y1
	VFMADD231PD  (BX), Y0, Y1
	VADDPD       32(BX), Y1, Y1   // k, in the low bits
	VSUBPD       32(BX), Y1, Y2
	VSUBPD       Y5, Y2, Y2
	VFNMADD231PD 64(BX), Y2, Y0
	VFNMADD231PD 96(BX), Y2, Y0   // r
	VMULPD       Y0, Y0, Y2
	SERIES(128)
	VMULPD       Y0, Y2, Y2
	VFMADD231PD  Y2, Y3, Y0
	VPSLLQ       $63, Y1, Y1
	VPXOR        Y1, Y0, Y0
	STORE
	RET
