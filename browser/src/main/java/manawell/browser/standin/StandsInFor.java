package manawell.browser.standin;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks a static method that takes the place of its namesake. An instance method's object becomes its first parameter. */
@Retention(RetentionPolicy.RUNTIME)
public @interface StandsInFor {
    /** The class of the real method. */
    Class<?> value();

    /** The real method's name, if it is not the stand-in's. */
    String name() default "";

    boolean isStatic() default false;
}
