//go:build !purego

#include "textflag.h"

// NEXT moves the index AX on by one vector, and loops until it reaches CX.
#define NEXT(label) \
	ADDQ $4, AX; \
	CMPQ AX, CX; \
	JLT  label

DATA ·one(SB)/8, $1.0
GLOBL ·one(SB), RODATA|NOPTR, $8

#define ZERO(Y) VXORPD Y, Y, Y

// func dot(x, y *float64, n int) float64
TEXT ·dot(SB), NOSPLIT, $0-32
	MOVQ x+0(FP), SI
	MOVQ y+8(FP), DX
	MOVQ n+16(FP), CX
	ZERO(Y0); ZERO(Y1); ZERO(Y2); ZERO(Y3)

wide:
	CMPQ        CX, $16
	JLT         narrow
	VMOVUPD     (SI), Y4
	VMOVUPD     32(SI), Y5
	VMOVUPD     64(SI), Y6
	VMOVUPD     96(SI), Y7
	VFMADD231PD (DX), Y4, Y0
	VFMADD231PD 32(DX), Y5, Y1
	VFMADD231PD 64(DX), Y6, Y2
	VFMADD231PD 96(DX), Y7, Y3
	ADDQ        $128, SI
	ADDQ        $128, DX
	SUBQ        $16, CX
	JMP         wide

narrow:
	TESTQ       CX, CX
	JZ          done
	VMOVUPD     (SI), Y4
	VFMADD231PD (DX), Y4, Y0
	ADDQ        $32, SI
	ADDQ        $32, DX
	SUBQ        $4, CX
	JMP         narrow

done:
	VADDPD       Y1, Y0, Y0
	VADDPD       Y3, Y2, Y2
	VADDPD       Y2, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPD       X1, X0, X0
	VHADDPD      X0, X0, X0
	VZEROUPPER
	MOVSD        X0, ret+24(FP)
	RET

// func plane(dst, x, y *float64, n int, a, b, c float64)
TEXT ·plane(SB), NOSPLIT, $0-56
	MOVQ         dst+0(FP), DI
	MOVQ         x+8(FP), SI
	MOVQ         y+16(FP), DX
	MOVQ         n+24(FP), CX
	VBROADCASTSD a+32(FP), Y1
	VBROADCASTSD b+40(FP), Y2
	VBROADCASTSD c+48(FP), Y3
	XORQ         AX, AX

loop:
	VMULPD      (DX)(AX*8), Y2, Y0
	VFMADD231PD (SI)(AX*8), Y1, Y0
	VADDPD      Y3, Y0, Y0
	VMOVUPD     Y0, (DI)(AX*8)
	NEXT(loop)
	VZEROUPPER
	RET

// func mul(dst, x, y *float64, n int)
TEXT ·mul(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ x+8(FP), SI
	MOVQ y+16(FP), DX
	MOVQ n+24(FP), CX
	XORQ AX, AX

loop:
	VMOVUPD (SI)(AX*8), Y0
	VMULPD  (DX)(AX*8), Y0, Y0
	VMOVUPD Y0, (DI)(AX*8)
	NEXT(loop)
	VZEROUPPER
	RET

// func divide(dst, x, y *float64, n int, shift float64)
TEXT ·divide(SB), NOSPLIT, $0-40
	MOVQ         dst+0(FP), DI
	MOVQ         x+8(FP), SI
	MOVQ         y+16(FP), DX
	MOVQ         n+24(FP), CX
	VBROADCASTSD shift+32(FP), Y2
	XORQ         AX, AX

loop:
	VMOVUPD (SI)(AX*8), Y0
	VADDPD  (DX)(AX*8), Y2, Y1
	VDIVPD  Y1, Y0, Y0
	VMOVUPD Y0, (DI)(AX*8)
	NEXT(loop)
	VZEROUPPER
	RET

// DENOMINATOR sets D to 1 + B·row.
#define DENOMINATOR(row, B, D) \
	VMOVUPD     (row)(AX*8), D; \
	VFMADD213PD Y15, B, D

// JOIN turns N1/D1 + N2/D2 into N/D1.
#define JOIN(N1, D1, N2, D2, N) \
	VMULPD      N1, D2, N; \
	VFMADD231PD N2, D1, N; \
	VMULPD      D2, D1, D1

// func addQuotients(dst, a, b, rows *float64, n, stride int)
TEXT ·addQuotients(SB), NOSPLIT, $0-48
	MOVQ         dst+0(FP), DI
	MOVQ         a+8(FP), SI
	MOVQ         b+16(FP), DX
	MOVQ         rows+24(FP), R8
	MOVQ         n+32(FP), CX
	MOVQ         stride+40(FP), BX
	LEAQ         (R8)(BX*8), R9
	LEAQ         (R9)(BX*8), R10
	LEAQ         (R10)(BX*8), R11
	VBROADCASTSD (SI), Y7
	VBROADCASTSD 8(SI), Y8
	VBROADCASTSD 16(SI), Y9
	VBROADCASTSD 24(SI), Y10
	VBROADCASTSD (DX), Y11
	VBROADCASTSD 8(DX), Y12
	VBROADCASTSD 16(DX), Y13
	VBROADCASTSD 24(DX), Y14
	VBROADCASTSD ·one(SB), Y15
	XORQ         AX, AX

loop:
	DENOMINATOR(R8, Y11, Y0)
	DENOMINATOR(R9, Y12, Y1)
	DENOMINATOR(R10, Y13, Y2)
	DENOMINATOR(R11, Y14, Y3)
	JOIN(Y7, Y0, Y8, Y1, Y4)
	JOIN(Y9, Y2, Y10, Y3, Y5)
	JOIN(Y4, Y0, Y5, Y2, Y6)
	VDIVPD  Y0, Y6, Y6
	VADDPD  (DI)(AX*8), Y6, Y6
	VMOVUPD Y6, (DI)(AX*8)
	NEXT(loop)
	VZEROUPPER
	RET

// WITHIN puts in the low bits of R which elements lie between Y2 and Y3.
#define WITHIN(at, R) \
	VCMPPD    $0x11, at(SI), Y2, Y0; \
	VCMPPD    $0x1e, at(SI), Y3, Y1; \
	VANDPD    Y1, Y0, Y0;            \
	VMOVMSKPD Y0, R

// func between(bits *uint64, x *float64, n int, low, high float64)
TEXT ·between(SB), NOSPLIT, $0-40
	MOVQ         bits+0(FP), DI
	MOVQ         x+8(FP), SI
	MOVQ         n+16(FP), CX
	VBROADCASTSD low+24(FP), Y2
	VBROADCASTSD high+32(FP), Y3

loop:
	WITHIN(0, AX)
	WITHIN(32, BX)
	SHLL $4, BX
	ORL  BX, AX
	MOVB AX, (DI)
	INCQ DI
	ADDQ $64, SI
	SUBQ $8, CX
	JGT  loop
	VZEROUPPER
	RET
