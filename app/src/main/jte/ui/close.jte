<button type="button" class="quiet" data-close aria-label="Close">@template.ui.icon("close")</button>
