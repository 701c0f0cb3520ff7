# Layers for portraits, on a square of 512. An icon stacks them from the back, as in `fair+suit+fedora`.

# Heads
fair: '<path d="M222 300h68v100h-68z" fill="#d99c78"/><ellipse cx="256" cy="250" rx="84" ry="98" fill="#f2bf9b"/><path d="M222 252v8m68-8v8M236 304q20 10 40 0" fill="none" stroke="#17333b" stroke-width="13" stroke-linecap="round"/>'
tan: '<path d="M222 300h68v100h-68z" fill="#a8693f"/><ellipse cx="256" cy="250" rx="84" ry="98" fill="#cc8b5c"/><path d="M222 252v8m68-8v8M236 304q20 10 40 0" fill="none" stroke="#17333b" stroke-width="13" stroke-linecap="round"/>'
dark: '<path d="M222 300h68v100h-68z" fill="#6e4229"/><ellipse cx="256" cy="250" rx="84" ry="98" fill="#94603c"/><path d="M222 252v8m68-8v8M236 304q20 10 40 0" fill="none" stroke="#101c20" stroke-width="13" stroke-linecap="round"/>'
tough: '<path d="M206 300h100v100H206z" fill="#cf9370"/><rect x="168" y="156" width="176" height="196" rx="62" fill="#e9b58f"/><path d="M172 284q84-24 168 0v10q-4 58-62 58h-44q-58 0-62-58z" fill="#17333b" opacity=".16"/><path d="M206 240l32 12m68-12-32 12M222 258v4m68-4v4M232 314q24-12 48 0" fill="none" stroke="#17333b" stroke-width="12" stroke-linecap="round"/>'
jowls: '<ellipse cx="256" cy="334" rx="84" ry="46" fill="#d99c78"/><ellipse cx="256" cy="262" rx="106" ry="96" fill="#f0b894"/><path d="M200 238l34 12m78-12-34 12M220 258v4m72-4v4M228 312h56" fill="none" stroke="#17333b" stroke-width="12" stroke-linecap="round"/><path d="M176 270l24 42m-22-22 18-10m-8 26 18-10" stroke="#a5482e" stroke-width="6"/>'
mutant: '<path d="M222 300h68v100h-68z" fill="#5f8f3e"/><ellipse cx="256" cy="250" rx="88" ry="100" fill="#8cbc55"/><g fill="#fbf1d9"><circle cx="210" cy="262" r="19"/><circle cx="258" cy="246" r="23"/><circle cx="305" cy="264" r="15"/></g><path d="M212 262v1m46-17v1m46 17v1M226 312q32 14 62-4" fill="none" stroke="#17333b" stroke-width="14" stroke-linecap="round"/>'

# Clothes
suit: '<path d="M86 512q0-124 130-146h80q130 22 130 146z" fill="#3a4654"/><path d="M128 410v102m34-122v122m188-122v122m34-102v102" stroke="#8793a0" stroke-width="4"/><path d="M212 364h88l-44 130z" fill="#fbf1d9"/><path d="M243 372h26l-6 22 10 56-17 44-17-44 10-56z" fill="#c2351f"/>'
tuxedo: '<path d="M56 512q0-126 152-146h96q152 20 152 146z" fill="#fffaf0" stroke="#17333b" stroke-width="6"/><path d="M206 370h100l-50 130z" fill="#17333b"/><path d="M222 378l68 34v-34l-68 34z" fill="#f4b63f"/><circle cx="346" cy="420" r="19" fill="#c2351f"/>'
trench: '<path d="M86 512q0-124 130-146h80q130 22 130 146z" fill="#b98b4b"/><path d="M216 366h80l-40 100z" fill="#fbf1d9"/><path d="M247 372h18l6 60-15 34-15-34z" fill="#12787a"/><path d="M200 336l56 134-96-76zm112 0-56 134 96-76z" fill="#8f6630"/>'
gown: '<path d="M110 512q0-120 112-140l34 56 34-56q112 20 112 140z" fill="#6d2c55"/><path d="M220 368h72l-36 62z" fill="#a8508a"/><path d="M214 368q42 70 84 0M204 378q52 150 104 0" fill="none" stroke="#fffaf0" stroke-width="13" stroke-linecap="round" stroke-dasharray="0 16"/>'
uniform: '<path d="M86 512q0-124 130-146h80q130 22 130 146z" fill="#24407a"/><path d="M212 356h88v28h-88z" fill="#172b55"/><path d="M256 408v1m0 34v1" stroke="#f4b63f" stroke-width="16" stroke-linecap="round"/><path d="M326 396l8 18 20 2-15 13 5 20-18-11-18 11 5-20-15-13 20-2z" fill="#f4b63f"/>'
olive: '<path d="M86 512q0-124 130-146h80q130 22 130 146z" fill="#6b7038"/><path d="M214 360l42 44-50 18zm84 0-42 44 50 18z" fill="#8d9150"/><path d="M170 384v128m172-128v128" stroke="#c9b27a" stroke-width="22"/>'
grey: '<path d="M86 512q0-124 130-146h80q130 22 130 146z" fill="#66726e"/><path d="M214 358l42 34-54 24zm84 0-42 34 54 24z" fill="#263a36"/><path d="M256 420v1m0 30v1" stroke="#d8dcd6" stroke-width="14" stroke-linecap="round"/>'
aloha: '<path d="M86 512q0-124 130-146l40 50 40-50q130 22 130 146z" fill="#e2622b"/><path d="M216 366h80l-40 52z" fill="#a8693f"/><path d="M166 420v1m40 34v1m104-40v1m40 34v1m-86 14v1m-66-64v1m150 4v1" stroke="#fbf1d9" stroke-width="24" stroke-linecap="round"/>'
plaid: '<path d="M86 512q0-124 130-146h80q130 22 130 146z" fill="#b23a2a"/><path d="M170 392v120m56-140v140m60-140v140m56-120v120M140 416h232M110 462h292" stroke="#17333b" stroke-opacity=".4" stroke-width="20"/><path d="M206 360h100l-50 66z" fill="#f4b63f"/>'
shawl: '<path d="M96 512q0-124 124-146h72q124 22 124 146z" fill="#8a6aa3"/><path d="M216 362h80l-40 70z" fill="#fbf1d9"/><circle cx="256" cy="428" r="17" fill="#f4b63f"/>'

# Hair and hats
fedora: '<path d="M176 200l14-92q36-18 66 2 30-20 66-2l14 92z" fill="#3a4654"/><path d="M180 170h152l4 32H176z" fill="#c2351f"/><path d="M118 216q138-46 276-14-22 28-138 22-92 16-138-8z" fill="#232d38"/>'
homburg: '<path d="M166 196l14-84q40-22 76-2 36-20 76 2l14 84z" fill="#fffaf0" stroke="#17333b" stroke-width="6"/><path d="M170 164h172l4 32H166z" fill="#17333b"/><path d="M112 186q144 22 288 0-14 40-144 38-130 2-144-38z" fill="#fffaf0" stroke="#17333b" stroke-width="6"/>'
press: '<path d="M176 200l14-92q36-18 66 2 30-20 66-2l14 92z" fill="#8f6630"/><path d="M284 112l52 8-10 66-52-8z" fill="#fffaf0"/><path d="M292 134l32 5m-35 12 32 5" stroke="#c2351f" stroke-width="7"/><path d="M180 174h152l4 28H176z" fill="#17333b"/><path d="M122 202q134-20 268 8-44 22-134 14-100 6-134-22z" fill="#73501f"/>'
flatcap: '<path d="M150 204q-4-82 110-82 112 4 104 82z" fill="#7a5a3c"/><path d="M164 200q92-20 186 0l10 24q-104-14-204 0z" fill="#54391f"/>'
peaked: '<path d="M140 150q116-84 232 0l-34 48H174z" fill="#24407a"/><path d="M170 186h172l6 28q-92 30-184 0z" fill="#111c33"/><circle cx="256" cy="152" r="19" fill="#f4b63f"/>'
officer: '<path d="M140 150q116-94 232 0l-34 48H174z" fill="#66726e"/><path d="M170 186h172l6 28q-92 30-184 0z" fill="#17262a"/><path d="M176 186h160" stroke="#d8dcd6" stroke-width="8"/>'
helmet: '<path d="M148 228q0-116 108-116t108 116q-108-24-216 0z" fill="#565b2a"/><path d="M152 196q104-26 208 0" fill="none" stroke="#8d9150" stroke-width="12"/>'
steel: '<path d="M136 268l20-60q4-96 100-96t100 96l20 60h-34l-16-46H186l-16 46z" fill="#454f4d"/>'
beret: '<path d="M168 290q-20-100 30-110h120q44 20 26 110-8-60-34-82-50 14-106 0-26 22-36 82z" fill="#5a2f1b"/><path d="M166 196q-20-70 90-78 120-4 128 62-24 26-218 16z" fill="#b3261e"/>'
stetson: '<path d="M184 196l16-98q28-14 56 6 28-20 56-6l16 98z" fill="#8a5a2e"/><path d="M186 174h140v22H186z" fill="#17333b"/><path d="M92 160q50 42 164 32 114 10 164-32-4 70-164 62Q96 230 92 160z" fill="#6d4320"/>'
pith: '<path d="M164 198q0-98 92-98t92 98z" fill="#fffaf0" stroke="#17333b" stroke-width="6"/><path d="M166 174h180v24H166z" fill="#12787a"/><path d="M160 196h192l38 30q-134-16-268 0z" fill="#eadcb8" stroke="#17333b" stroke-width="6"/>'
bob: '<path d="M152 312q-24-178 104-178t104 178q-20 20-46 4 20-40 14-92H184q-6 52 14 92-26 16-46-4z" fill="#1c2228"/><path d="M160 204q96-26 192 0" fill="none" stroke="#f4b63f" stroke-width="20"/><path d="M322 200q-22-92 44-128 16 78-44 128z" fill="#d9541e"/><circle cx="322" cy="200" r="17" fill="#fffaf0"/><path d="M230 302q14-14 26-4 12-10 26 4-26 30-52 0z" fill="#c2351f"/>'
curls: '<path d="M170 280q-26-124 86-124t86 124" fill="none" stroke="#2a1a14" stroke-width="62" stroke-linecap="round" stroke-dasharray="0 35"/><circle cx="326" cy="190" r="30" fill="#fffaf0"/><circle cx="326" cy="190" r="10" fill="#f4b63f"/><ellipse cx="256" cy="310" rx="21" ry="15" fill="#5a1010" stroke="#d42a3a" stroke-width="9"/>'
bun: '<circle cx="256" cy="126" r="40" fill="#d5d8dc"/><path d="M166 256q-14-114 90-114t90 114q-20-56-90-66-70 10-90 66z" fill="#f2f2f0"/>'
mohawk: '<path d="M228 184l-22-76 32 22 18-64 18 64 32-22-22 76z" fill="#d42a78"/>'

# Extras
cigar: '<path d="M272 316l78 18" stroke="#5a2f1b" stroke-width="19"/><path d="M350 334l12 3" stroke="#e2622b" stroke-width="19"/><path d="M372 322q22-24 6-44t10-44" fill="none" stroke="#fffaf0" stroke-width="9" stroke-linecap="round"/>'
moustache: '<path d="M256 278q34-8 58 28-36 8-58-10-22 18-58 10 24-36 58-28z" fill="#5a2f1b"/>'
spectacles: '<path d="M246 256a25 25 0 1 0 0 1h20a25 25 0 1 0 0-1" fill="none" stroke="#17333b" stroke-width="7"/>'
shades: '<path d="M180 238h152v16q-4 30-36 30t-34-28h-12q-2 28-34 28t-36-30z" fill="#17333b"/>'
bandana: '<path d="M168 280q88-14 176 0-20 70-88 112-68-42-88-112z" fill="#c2351f"/>'
antlers: '<path d="M236 230q4-70-18-150m12 70 22-34m-26-4-24 4M276 230q-4-70 18-150m-12 70-22-34m26-4 24 4" fill="none" stroke="#8a5a2e" stroke-width="13" stroke-linecap="round"/>'
diamonds: '<path d="M104 342q56 46 128 30" fill="none" stroke="#d42a78" stroke-width="34"/><path d="M114 349q52 37 114 24" fill="none" stroke="#fffaf0" stroke-width="17" stroke-linecap="round" stroke-dasharray="0 26"/>'
