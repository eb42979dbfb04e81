package manawell.report.chart;

import java.util.List;

/** A table of figures in words. The first cell of a row names it. */
public record Grid(String title, List<String> heads, List<List<String>> rows) {}
