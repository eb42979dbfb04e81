package manawell.command;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a field of a {@link Command} that only the GM may give. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface GmOnly {
    /** What the field does, worded to follow "only the GM may"; by default what {@code force} does. */
    String value() default "pass over a requirement";
}
