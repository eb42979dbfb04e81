package manawell.browser.build;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import manawell.browser.standin.Arithmetic;
import org.teavm.model.ClassHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Has Manawell's divisions and its casts of doubles go through {@link Arithmetic}. */
final class JvmArithmetic {
    private static final Pattern MENDED =
            Pattern.compile("manawell\\.(?!browser\\.).*|gg\\.jte\\..*|java\\.lang\\.(Math|Double)");

    private JvmArithmetic() {}

    static void applyTo(ClassHolder type) {
        if (MENDED.matcher(type.getName()).matches()) {
            type.getMethods().stream()
                    .filter(MethodHolder::hasProgram)
                    .map(MethodHolder::getProgram)
                    .forEach(JvmArithmetic::mend);
        }
    }

    private static void mend(Program program) {
        List<Instruction> all = new ArrayList<>();
        program.getBasicBlocks().forEach(block -> block.forEach(all::add));
        Set<Variable> neverZero = new HashSet<>();
        for (Instruction each : all) {
            if (each instanceof IntegerConstantInstruction constant && constant.getConstant() != 0) {
                neverZero.add(constant.getReceiver());
            } else if (each instanceof BinaryInstruction binary
                    && (binary.getOperation() == BinaryOperation.DIVIDE
                            || binary.getOperation() == BinaryOperation.MODULO)
                    && isWhole(binary.getOperandType())
                    && !neverZero.contains(binary.getSecondOperand())) {
                each.insertPrevious(
                        call("checkDivisor", binary.getSecondOperand(), classOf(binary.getOperandType()), void.class));
            } else if (each instanceof CastNumberInstruction cast
                    && cast.getSourceType() == NumericOperandType.DOUBLE
                    && isWhole(cast.getTargetType())) {
                Class<?> whole = classOf(cast.getTargetType());
                InvokeInstruction call =
                        call(whole == int.class ? "toInt" : "toLong", cast.getValue(), double.class, whole);
                call.setReceiver(cast.getReceiver());
                each.replace(call);
            }
        }
    }

    private static boolean isWhole(NumericOperandType type) {
        return type == NumericOperandType.INT || type == NumericOperandType.LONG;
    }

    private static Class<?> classOf(NumericOperandType whole) {
        return whole == NumericOperandType.INT ? int.class : long.class;
    }

    private static InvokeInstruction call(String method, Variable argument, Class<?> takes, Class<?> gives) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(Arithmetic.class, method, takes, gives));
        call.setArguments(argument);
        return call;
    }
}
