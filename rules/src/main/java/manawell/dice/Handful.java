package manawell.dice;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import manawell.input.BadInput;
import manawell.input.Keywords;
import manawell.input.Typed;

/** Some dice of one size, such as 8d4. */
public record Handful(int count, int sides) {
    public static final Handful D20 = new Handful(1, 20);
    public static final Handful D100 = new Handful(1, 100);

    private static final Pattern FORM = Pattern.compile("(\\d{0,4})d(\\d{1,4})");

    public static Handful parse(String typed) {
        Matcher form = FORM.matcher(Keywords.fold(typed));
        if (!form.matches()) {
            throw new BadInput("expected dice such as 4d6, found \"" + typed + "\"");
        }
        return new Handful(
                form.group(1).isEmpty() ? 1 : Typed.number("the number of dice", form.group(1), 1, 100),
                Typed.number("a die's sides", form.group(2), 1, 100));
    }

    public Handful times(int factor) {
        return new Handful(count * factor, sides);
    }

    public int highest() {
        return count * sides;
    }

    /** Returns {@code total}, or complains if these dice cannot show it. */
    public int checked(int total) {
        return BadInput.inRange("a roll of " + this, total, count, highest());
    }

    @Override
    public String toString() {
        return count + "d" + sides;
    }
}
