package manawell.browser.standin.java.util.concurrent;

import java.util.ArrayDeque;

/** Jackson's pool of buffers, for one thread. */
public final class TConcurrentLinkedDeque<E> extends ArrayDeque<E> {}
