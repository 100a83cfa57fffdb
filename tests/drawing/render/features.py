"""Small drawings, each of one SVG feature, on a page of 100 by 100."""

STOPS = '<stop stop-color="#c00"/><stop offset="1" stop-color="#00c"/>'
FADE = '<stop stop-color="#fc0"/><stop offset="1" stop-color="#0cf" stop-opacity="0"/>'
BLOB = 'd="M10 50C10-20 90-20 90 50S10 120 10 50z"'
STAR = 'd="M50 5l28 88L5 38h90L22 93z"'
ZIGZAG = 'd="M15 80L35 25 55 80 85 30" fill="none" stroke="#036" stroke-width="14"'
SQUARE = 'x="15" y="15" width="70" height="70"'


def linear(attributes="", shape=f"rect {SQUARE}", stops=STOPS, paint="fill", tag="linearGradient"):
    return f'<{tag} id="g" {attributes}>{stops}</{tag}><{shape} {paint}="url(#g)"/>'


def radial(attributes="", shape=f"rect {SQUARE}", **options):
    return linear(attributes, shape, tag="radialGradient", **options)


def clipped(clip, drawn=f'<rect {SQUARE} fill="#c00" clip-path="url(#c)"/>', attributes=""):
    return f'<clipPath id="c" {attributes}>{clip}</clipPath>{drawn}'


ON_PAGE = 'gradientUnits="userSpaceOnUse"'
ACROSS = f'{ON_PAGE} x1="20" y1="10" x2="80" y2="60"'
ROUND = f'{ON_PAGE} cx="40" cy="50" r="40"'
DISC = '<circle cx="50" cy="50" r="30"/>'

FEATURES = {
    "rect": f'<rect {SQUARE} fill="#c00"/>',
    "rect rx": f'<rect {SQUARE} rx="30"/>',
    "rect rx and ry": f'<rect {SQUARE} rx="35" ry="15"/>',
    "rect ry alone": f'<rect {SQUARE} ry="30"/>',
    "rect rx past half": '<rect x="5" y="30" width="90" height="40" rx="80"/>',
    "circle": DISC,
    "ellipse": '<ellipse cx="50" cy="50" rx="45" ry="20" stroke="#c00" stroke-width="6"/>',
    "ellipse rx alone": '<ellipse cx="50" cy="50" rx="45"/>',
    "line": '<line x1="10" y1="10" x2="90" y2="70" stroke="black" stroke-width="8"/>',
    "polyline": '<polyline points="10,10 90,20 20,90" fill="none" stroke="#036" stroke-width="6"/>',
    "polygon": '<polygon points="10,10 90,20 20,90" fill="white" stroke="#036" stroke-width="6"/>',
    "cubic curves": f"<path {BLOB}/>",
    "quadratic curves": '<path d="M5 50Q25 0 50 50T95 50z"/>',
    "relative quadratic curves": '<path d="M5 50q10-50 22 0t22 0t22 0 22 0z"/>',
    "smooth curve after a line": '<path d="M5 90L20 50S60 0 90 50L90 60T50 90z"/>',
    "arcs": '<path d="M20 50a30 20 30 1 1 40 20A10 10 0 0 0 20 50z"/>',
    "packed arc flags": '<path d="M20 50a30 30 0 1130 30z"/>',
    "packed numbers": '<path d="M10.5.5l8e1 20.5-40.5.5.5 60z"/>',
    "subpaths after a close": '<path d="M10 10h30v30zm40 40h30v30zl-30 30h30z"/>',
    "even-odd": f'<path {STAR} fill-rule="evenodd"/>',
    "non-zero": f'<path {STAR} fill-rule="nonzero"/>',
    "inherited paint": f'<g fill="#c00" stroke="#036" stroke-width="8" fill-rule="evenodd"><path {STAR}/></g>',
    "colour name": f'<rect {SQUARE} fill="goldenrod"/>',
    "rgb()": f'<rect {SQUARE} fill="rgb(10, 120, 200)"/>',
    "hsl()": f'<rect {SQUARE} fill="hsl(200, 80%, 50%)"/>',
    "#rrggbbaa": f'<rect {SQUARE} fill="#cc000080"/>',
    "round caps and joins": f'<path {ZIGZAG} stroke-linecap="round" stroke-linejoin="round"/>',
    "square caps, bevel joins": f'<path {ZIGZAG} stroke-linecap="square" stroke-linejoin="bevel"/>',
    "mitre": f"<path {ZIGZAG}/>",
    "mitre limit": f'<path {ZIGZAG} stroke-miterlimit="2"/>',
    "dashes": '<path d="M5 50h90" stroke="#036" stroke-width="14" stroke-dasharray="12,6 3"/>',
    "butt caps under round ones": f'<g stroke-linecap="round"><path {ZIGZAG} stroke-linecap="butt"/></g>',
    "defaults spelt out": f'<path {ZIGZAG} style="stroke-linecap:butt;stroke-dasharray:none;paint-order:normal;'
    'vector-effect:none;visibility:visible;display:inline;clip-rule:nonzero;opacity:1"/>',
    "dash offset": f'<path {ZIGZAG} stroke-dasharray="12 12" stroke-dashoffset="9"/>',
    "no dashes": f'<g stroke-dasharray="5"><path {ZIGZAG} stroke-dasharray="none"/></g>',
    "dashed circle": '<circle cx="50" cy="50" r="35" fill="none" stroke="#000" stroke-width="9" stroke-dasharray="9"/>',
    "dashed ellipse": '<ellipse cx="50" cy="50" rx="40" ry="20" stroke="#c00" stroke-width="9" stroke-dasharray="19"/>',
    "dashed rect": f'<rect {SQUARE} fill="none" stroke="#000" stroke-width="9" stroke-dasharray="20"/>',
    "dashed round rect": f'<rect {SQUARE} rx="9" fill="none" stroke="#000" stroke-width="9" stroke-dasharray="19"/>',
    "stroke of no width": f'<rect {SQUARE} fill="none" stroke="#000" stroke-width="0"/>',
    "paint opacity": f'<rect {SQUARE} fill-opacity=".4" stroke="#c00" stroke-width="20" stroke-opacity=".5"/>',
    "shape opacity": f'<rect {SQUARE} opacity=".4"/>',
    "opacity of fill with stroke": f'<rect {SQUARE} opacity=".5" stroke="#fc0" stroke-width="20"/>',
    "group opacity": f'<g opacity=".5"><rect {SQUARE}/><circle cx="70" cy="70" r="28" fill="#fc0"/></g>',
    "nested opacity": f'<g opacity=".7"><g opacity=".7"><rect {SQUARE} opacity=".7"/></g></g>',
    "transforms": '<g transform="translate(50 10) rotate(30)"><path d="M0 0h20v30H0z" transform="scale(2,1.5)"/></g>',
    "rotation about a point": f'<rect {SQUARE} transform="rotate(30 40 60)"/>',
    "skews": '<path d="M5 5h40v40H5z" transform="skewX(30) skewY(20)"/>',
    "matrix": f'<path {ZIGZAG} transform="matrix(.8 .2 -.1 -.6 15 80)"/>',
    "pixels": '<rect x="10px" y="10px" width="60px" height="60px" stroke="#c00" stroke-width="9px"/>',
    "picas": '<rect x="1pc" y="1pc" width="4pc" height="1cm"/>',
    "percentages": '<rect x="10%" y="10%" width="50%" height="80%"/>',
    "use": '<defs><path id="a" d="M0 0h30v30z"/></defs><use href="#a" x="50" y="9" fill="#c00" transform="rotate(9)"/>',
    "use of a group": f'<g id="a" transform="scale(.5)">{DISC}</g><use href="#a" x="40" y="40" fill="#c00"/>',
    "use with opacity": f'<defs><g id="a">{DISC}<path {ZIGZAG}/></g></defs><use href="#a" opacity=".5"/>',
    "use under other paint": f'<g fill="#0a0"><path id="a" {STAR}/></g><use href="#a" x="20" fill="#c00"/>',
    "hidden": f'<g display="none">{DISC}</g><path {ZIGZAG} display="inline"/>',
    "linear gradient": linear(),
    "linear gradient, slanted": linear('x2="1" y2="1"', 'rect x="5" y="30" width="90" height="40"'),
    "linear gradient, percentages": linear('x1="20%" x2="60%" y2="100%"'),
    "linear gradient on the page": linear(ACROSS, f"path {BLOB}"),
    "linear gradient on the page, no ends": linear(ON_PAGE),
    "linear gradient on the page, only down": linear(f'{ON_PAGE} x2="0" y2="80"'),
    "linear gradient on the page, percentages": linear(f'{ON_PAGE} x1="20%" x2="70%"'),
    "linear gradient on a curve": linear("", f"path {BLOB}"),
    "linear gradient on a stroke": linear(ACROSS, f'path {BLOB} fill="none" stroke-width="12"', paint="stroke"),
    "gradient under a transform": linear(ACROSS, f'rect {SQUARE} transform="rotate(40 50 50)"'),
    "inherited gradient": f'<linearGradient id="g" {ACROSS}>{STOPS}</linearGradient><g fill="url(#g)">{DISC}</g>',
    "gradient transform": linear(f'{ACROSS} gradientTransform="rotate(50 50 50)"'),
    "gradient with fill opacity": linear(ACROSS, f'rect {SQUARE} fill-opacity=".4"'),
    "gradient with opacity": linear(ACROSS, f'rect {SQUARE} opacity=".4"'),
    "gradient with inherited opacity": f'<g fill-opacity=".4">{linear(ACROSS)}</g>',
    "stop opacity": linear(stops='<stop stop-color="#c00" stop-opacity="0"/><stop offset="80%" stop-color="#00c"/>'),
    "one stop": linear(stops='<stop offset=".5" stop-color="#c00"/>'),
    "stops out of order": linear(stops=f'<stop offset=".6" stop-color="#0c0"/>{STOPS}'),
    "no stops": linear(stops=""),
    "radial gradient": radial(shape='rect x="5" y="30" width="90" height="40"'),
    "radial gradient, off centre": radial('cx=".3" cy=".6" r=".7"'),
    "radial gradient on the page": radial(ROUND, f"path {BLOB}"),
    "radial gradient on the page, no centre": radial(ON_PAGE),
    "radial gradient on an ellipse": radial(shape='ellipse cx="50" cy="40" rx="45" ry="25"'),
    "linear gradient on a circle": linear('x2="1" y2="1"', 'circle cx="55" cy="45" r="35"'),
    "linear gradient on a round rect": linear("", f'rect {SQUARE} rx="20"'),
    "gradient transform on a shape's bounds": linear('gradientTransform="rotate(50)"'),
    "radial gradient, squashed": radial(f'{ROUND} gradientTransform="matrix(1 .2 0 .5 5 20)" spreadMethod="pad"'),
    "gradient with borrowed stops": f'<linearGradient id="s">{STOPS}</linearGradient>'
    + radial(f'{ROUND} href="#s"', stops=""),
    "repeated gradient": linear('x2=".3" spreadMethod="repeat"'),
    "radial gradient with a focus": radial(f'{ROUND} fx="25" fy="40"'),
    "clip": clipped(DISC),
    "clip of a group": clipped(f"<path {STAR}/>", f'<g clip-path="url(#c)" transform="rotate(9)"><rect {SQUARE}/></g>'),
    "clip in page units": clipped(DISC, attributes='clipPathUnits="userSpaceOnUse"'),
    "clip in a shape's bounds": clipped(
        '<circle cx=".5" cy=".5" r=".5"/>', attributes='clipPathUnits="objectBoundingBox"'
    ),
    "clip by a rect": clipped('<rect x="30" y="5" width="30" height="60" rx="9"/>'),
    "clip by an ellipse": clipped('<ellipse cx="50" cy="50" rx="45" ry="20"/>'),
    "clip with a fill rule": clipped(f'<path {STAR} fill-rule="evenodd"/>'),
    "clip of an even-odd shape": clipped(
        f"<path {STAR}/>", f'<rect {SQUARE} fill-rule="evenodd" clip-path="url(#c)"/>'
    ),
    "clip with a transform": clipped(DISC, attributes='transform="translate(25 0)"'),
    "clip by two shapes": clipped(f"{DISC}<path {STAR}/>"),
    "clip of a clip": '<clipPath id="d"><path d="M0 0h50v99H0z"/></clipPath>'
    + clipped(DISC, attributes='clip-path="url(#d)"'),
    "clip of a use": clipped(DISC, f'<defs><rect id="a" {SQUARE}/></defs><use href="#a" x="20" clip-path="url(#c)"/>'),
    "clip with opacity": clipped(DISC, f'<g clip-path="url(#c)" opacity=".5"><rect {SQUARE}/></g>'),
    "mask": f'<mask id="m"><path {STAR} fill="#888"/></mask><rect {SQUARE} mask="url(#m)"/>',
    "filter": f'<filter id="f"><feGaussianBlur stdDeviation="4"/></filter><rect {SQUARE} filter="url(#f)"/>',
    "pattern": '<pattern id="p" width="12.5" height="12.5" patternUnits="userSpaceOnUse"><path d="M0 0h9v9z"/>'
    f'</pattern><rect {SQUARE} fill="url(#p)"/>',
    "gradient in a pattern": '<pattern id="p" width="50" height="50" patternUnits="userSpaceOnUse">'
    f'{linear(ACROSS)}</pattern><rect {SQUARE} fill="url(#p)"/>',
    "gradient in a faded group": f'<g opacity=".6" transform="scale(.8)">{linear(ACROSS, stops=FADE)}{DISC}</g>',
    "fading gradient on a stroke": linear(ACROSS, f'path {BLOB} fill="none" stroke-width="12"', FADE, "stroke"),
    "mask in colour": f'<mask id="m"><path {STAR} fill="#3c6"/></mask><rect {SQUARE} mask="url(#m)"/>',
    "markers": '<marker id="m" overflow="visible" orient="auto"><path d="M0-1l2 1-2 1z" fill="#c00"/></marker>'
    '<path d="M15 80L35 25 75 60" fill="none" stroke="#036" stroke-width="7" marker-end="url(#m)"/>',
    "symbol": f'<symbol id="s" viewBox="30 30 50 50">{DISC}</symbol><use href="#s" x="9" width="70" height="40"/>',
    "nested svg": f'<svg x="10" y="20" width="60" height="40" viewBox="0 0 70 70"><path {STAR}/></svg>',
    "current colour": f'<g color="#c60"><path {STAR} fill="currentColor"/></g>',
    "blend mode over nothing": f'<path {STAR} fill="#0cf" style="mix-blend-mode:difference"/>',
    "filter as a function": f'<rect {SQUARE} fill="#c00" filter="grayscale(1)"/>',
    "paint order": f'<rect {SQUARE} stroke="#c00" stroke-width="20" paint-order="stroke"/>',
    "blend mode": f'<rect {SQUARE} fill="#fc0"/><path {STAR} fill="#0cf" style="mix-blend-mode:multiply"/>',
}
