@param String title
@param boolean open = false
@param gg.jte.Content body
<details open="${open}"><summary>${title}</summary><div class="stack">${body}</div></details>
