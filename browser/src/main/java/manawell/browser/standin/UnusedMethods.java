package manawell.browser.standin;

import com.ezylang.evalex.config.ExpressionConfiguration;
import com.ezylang.evalex.config.FunctionDictionaryIfc;
import com.ezylang.evalex.data.EvaluationValue;
import com.ezylang.evalex.data.conversion.DefaultEvaluationValueConverter;
import java.time.Instant;
import manawell.json.Commands;

/** Methods that never run here, but would bring in much that TeaVM lacks or that makes the page large or slow. */
@SuppressWarnings("DoNotCallSuggester")
public final class UnusedMethods {
    private UnusedMethods() {}

    /** EvalEx only parses formulas, with a dictionary of our own. */
    @StandsInFor(value = ExpressionConfiguration.class, name = "$default$functionDictionary", isStatic = true)
    public static FunctionDictionaryIfc standardFunctions() {
        throw unused();
    }

    /** Its static fields are constants and formats of dates, which parsing does not read. */
    @StandsInFor(value = ExpressionConfiguration.class, name = "<clinit>", isStatic = true)
    public static void makeConstants() {}

    @StandsInFor(DefaultEvaluationValueConverter.class)
    public static EvaluationValue convertObject(
            DefaultEvaluationValueConverter converter, Object value, ExpressionConfiguration configuration) {
        throw unused();
    }

    @StandsInFor(value = Instant.class, isStatic = true)
    public static Instant parse(CharSequence date) {
        throw unused();
    }

    /** The lab asks for no second thread here. With threads, TeaVM would make every method able to pause, which is slow. */
    @StandsInFor(Thread.class)
    public static void start(Thread thread) {
        throw unused();
    }

    @StandsInFor(Thread.class)
    public static void join(Thread thread) {
        throw unused();
    }

    private static UnsupportedOperationException unused() {
        return new UnsupportedOperationException("this is left out of the browser edition");
    }

    /** Nobody but the GM is ever let in. */
    @StandsInFor(value = Commands.class, isStatic = true)
    public static boolean isOpenToPlayers(String name) {
        return false;
    }
}
