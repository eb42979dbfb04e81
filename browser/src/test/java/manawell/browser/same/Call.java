package manawell.browser.same;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import manawell.json.Json;

/**
 * A request for each edition. {@code {id}} in its path is the campaign that the edition opened last, and {@code {upload}}
 * in its form is the file that it read last.
 *
 * @param form names and values in turn, or null if the request has a plain body
 * @param bytes the plain body, or the form's file if it has one
 */
@SuppressWarnings("ArrayRecordComponent")
record Call(String method, String path, List<String> form, byte[] bytes) {
    static Call get(String path, String... query) {
        return new Call("GET", query.length == 0 ? path : path + "?" + encoded(List.of(query)), null, new byte[0]);
    }

    /** A body that is neither bytes nor text is sent as JSON. */
    static Call post(String path, Object body) {
        return new Call(
                "POST",
                path,
                null,
                body instanceof byte[] bytes
                        ? bytes
                        : (body instanceof String text ? text : Json.write(body)).getBytes(StandardCharsets.UTF_8));
    }

    static Call form(String path, String... fields) {
        return new Call("POST", path, List.of(fields), null);
    }

    static Call upload(String path, byte[] file) {
        return new Call("POST", path, List.of(), file);
    }

    /** With further fields. Where one value is read, the last of that name counts. */
    Call with(String... fields) {
        List<String> all = new ArrayList<>(form);
        all.addAll(List.of(fields));
        return new Call(method, path, all, bytes);
    }

    Call asQuery() {
        return get(path, form.toArray(String[]::new));
    }

    Call filledIn(UnaryOperator<String> fill) {
        return new Call(
                method,
                fill.apply(path),
                form == null ? null : form.stream().map(fill).toList(),
                bytes);
    }

    private static String encoded(List<String> pairs) {
        return IntStream.range(0, pairs.size())
                .mapToObj(i -> (i == 0 ? "" : i % 2 == 0 ? "&" : "=")
                        + URLEncoder.encode(pairs.get(i), StandardCharsets.UTF_8))
                .collect(Collectors.joining());
    }

    @Override
    public String toString() {
        String all = method + " " + path + " " + (form == null ? "" : form)
                + (bytes == null ? "" : new String(bytes, StandardCharsets.UTF_8));
        return all.substring(0, Math.min(all.length(), 300)).replace('\n', ' ');
    }
}
