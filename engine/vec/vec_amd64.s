#include "textflag.h"

// NEXT moves the index AX on by one vector, and loops until it reaches CX.
#define NEXT(label) \
	ADDQ $4, AX; \
	CMPQ AX, CX; \
	JLT  label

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

// func bowl(dst, x, y *float64, n int, x0, y0, scale float64)
TEXT ·bowl(SB), NOSPLIT, $0-56
	MOVQ         dst+0(FP), DI
	MOVQ         x+8(FP), SI
	MOVQ         y+16(FP), DX
	MOVQ         n+24(FP), CX
	VBROADCASTSD x0+32(FP), Y2
	VBROADCASTSD y0+40(FP), Y3
	VBROADCASTSD scale+48(FP), Y4
	XORQ         AX, AX

loop:
	VSUBPD       (SI)(AX*8), Y2, Y0
	VSUBPD       (DX)(AX*8), Y3, Y1
	VMULPD       Y4, Y0, Y0
	VMULPD       Y4, Y1, Y1
	VMULPD       Y0, Y0, Y0
	VFNMSUB231PD Y1, Y1, Y0
	VMOVUPD      Y0, (DI)(AX*8)
	NEXT(loop)
	VZEROUPPER
	RET

// func addQuotient(dst, x *float64, n int, a, b float64)
TEXT ·addQuotient(SB), NOSPLIT, $0-40
	MOVQ         dst+0(FP), DI
	MOVQ         x+8(FP), SI
	MOVQ         n+16(FP), CX
	VBROADCASTSD a+24(FP), Y1
	VBROADCASTSD b+32(FP), Y2
	MOVQ         $0x3ff0000000000000, AX // 1.0
	VMOVQ        AX, X3
	VBROADCASTSD X3, Y3
	XORQ         AX, AX

loop:
	VMOVUPD     (SI)(AX*8), Y0
	VFMADD213PD Y3, Y2, Y0
	VDIVPD      Y0, Y1, Y0
	VADDPD      (DI)(AX*8), Y0, Y0
	VMOVUPD     Y0, (DI)(AX*8)
	NEXT(loop)
	VZEROUPPER
	RET

#define EIGHT(STEP) \
	STEP(0, Y0); STEP(32, Y1); STEP(64, Y2); STEP(96, Y3); \
	STEP(128, Y4); STEP(160, Y5); STEP(192, Y6); STEP(224, Y7)

#define LOAD(at, Y) VMOVUPD at(DI), Y
#define ADD(at, Y) VFMADD231PD at(BX), Y8, Y
#define STORE(at, Y) VMOVUPD Y, at(DI)

// func addRows(dst, weights, rows *float64, n, count, stride int)
TEXT ·addRows(SB), NOSPLIT, $0-48
	MOVQ dst+0(FP), DI
	MOVQ weights+8(FP), DX
	MOVQ rows+16(FP), SI
	MOVQ n+24(FP), CX
	MOVQ count+32(FP), R8
	MOVQ stride+40(FP), R9
	SHLQ $3, R9

wide:
	CMPQ CX, $32
	JLT  narrow
	EIGHT(LOAD)
	MOVQ SI, BX
	XORQ AX, AX

wideRow:
	VBROADCASTSD (DX)(AX*8), Y8
	EIGHT(ADD)
	ADDQ         R9, BX
	INCQ         AX
	CMPQ         AX, R8
	JLT          wideRow
	EIGHT(STORE)
	ADDQ         $256, DI
	ADDQ         $256, SI
	SUBQ         $32, CX
	JMP          wide

narrow:
	TESTQ CX, CX
	JZ    done
	LOAD(0, Y0)
	MOVQ  SI, BX
	XORQ  AX, AX

narrowRow:
	VBROADCASTSD (DX)(AX*8), Y8
	ADD(0, Y0)
	ADDQ         R9, BX
	INCQ         AX
	CMPQ         AX, R8
	JLT          narrowRow
	STORE(0, Y0)
	ADDQ         $32, DI
	ADDQ         $32, SI
	SUBQ         $4, CX
	JMP          narrow

done:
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
