package manawell.web.access;

import manawell.play.User;

/** Who has come in, and with which token. */
public record Visitor(User user, String token) {}
