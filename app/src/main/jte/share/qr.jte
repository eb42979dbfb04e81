@param String url
@param String name
!{var code = manawell.web.share.QrCode.of(url);}
<svg class="qr" viewBox="0 0 ${code.size()} ${code.size()}" role="img" aria-label="QR code for ${name}"><path d="${code.path()}"></path></svg>
