// Lets code that was written for a fragment shader compile in a vertex shader.
#define discard
#define dFdx(x) ((x) * 0.0)
#define dFdy dFdx
#define fwidth dFdx
#define gl_FragCoord vec4(0)
#define gl_FrontFacing true
