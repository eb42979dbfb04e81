package manawell.lab;

/** Numbers each pair of ints that it meets, from 0 up, without boxing: the lab's innermost loops look here. */
final class Pairs {
    private long[] keys = new long[64];

    /** Each one more than the pair's number, so that 0 marks a free place. */
    private int[] numbers = new int[64];

    private int size;

    int size() {
        return size;
    }

    /** The pair's number, which for a new pair is the size before this call. */
    int number(int first, int second) {
        long key = ((long) first << 32) | second;
        int at = place(key);
        if (numbers[at] != 0) {
            return numbers[at] - 1;
        }
        keys[at] = key;
        numbers[at] = ++size;
        if (2 * size > keys.length) {
            grow();
        }
        return size - 1;
    }

    private int place(long key) {
        int mask = keys.length - 1;
        int at = (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
        while (numbers[at] != 0 && keys[at] != key) {
            at = (at + 1) & mask;
        }
        return at;
    }

    private void grow() {
        long[] oldKeys = keys;
        int[] oldNumbers = numbers;
        keys = new long[2 * oldKeys.length];
        numbers = new int[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldNumbers[i] != 0) {
                int at = place(oldKeys[i]);
                keys[at] = oldKeys[i];
                numbers[at] = oldNumbers[i];
            }
        }
    }
}
