@param String sentence
@template.ui.icon("flask")<p>${sentence}</p>
