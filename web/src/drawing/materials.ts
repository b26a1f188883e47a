// The native client's own shaders. They are written for Qt Quick 3D, so its names are defined for them here.
import { GLSL3, type IUniform, RawShaderMaterial } from "three";
import ballFragment from "../../../scene/shaders/ball.frag";
import ballVertex from "../../../scene/shaders/ball.vert";
import filmFragment from "../../../scene/shaders/film.frag";
import filmVertex from "../../../scene/shaders/film.vert";
import lighting from "../../../scene/shaders/lighting.glsl";
import materials from "../../../scene/shaders/materials.glsl";
import roomFragment from "../../../scene/shaders/room.frag";
import roomVertex from "../../../scene/shaders/room.vert";
import shadowFragment from "../../../scene/shaders/shadow.frag";
import shadowVertex from "../../../scene/shaders/shadow.vert";
import surfaceFragment from "../../../scene/shaders/surface.frag";
import surfaceVertex from "../../../scene/shaders/surface.vert";

const shaders = {
  ball: [ballVertex, ballFragment],
  film: [filmVertex, filmFragment],
  room: [roomVertex, roomFragment],
  shadow: [shadowVertex, shadowFragment],
  surface: [surfaceVertex, surfaceFragment],
} as const;

const shared = `
precision highp float;
#define real float
#define MAIN main
#define CAMERA_POSITION cameraPosition
uniform vec3 cameraPosition, lamps, lampShape, lampColour, ambient, cloth, frame, room;
const float ghostly = 0.0;
${lighting}${materials}`;

const beforeVertex = `${shared}
#define VARYING out
#define POSITION gl_Position
#define MODEL_MATRIX modelMatrix
#define VIEWPROJECTION_MATRIX (projectionMatrix * viewMatrix)
#define MODELVIEWPROJECTION_MATRIX (VIEWPROJECTION_MATRIX * MODEL_MATRIX)
#define INSTANCE_MODEL_MATRIX transpose(mat4(ROW0, ROW1, ROW2, vec4(0.0, 0.0, 0.0, 1.0)))
#define INSTANCE_MODELVIEWPROJECTION_MATRIX (VIEWPROJECTION_MATRIX * INSTANCE_MODEL_MATRIX)
uniform mat4 modelMatrix, viewMatrix, projectionMatrix;
in vec2 UV0, UV1;
in vec3 VERTEX, NORMAL, TANGENT, BINORMAL;
in vec4 COLOR, ROW0, ROW1, ROW2, INSTANCE_COLOR, INSTANCE_DATA;
`;

const beforeFragment = `${shared}
#define VARYING in
uniform sampler2D patterns, numbers, panorama;
const bool detailed = true;
const mat4 rods = mat4(0.0);
out vec4 FRAGCOLOR;
`;

export type Shader = keyof typeof shaders;

export function materialOf(shader: Shader, uniforms: Record<string, IUniform>): RawShaderMaterial {
  const [vertex, fragment] = shaders[shader];
  const transparent = shader === "film" || shader === "shadow";
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: beforeVertex + vertex,
    fragmentShader: beforeFragment + fragment,
    uniforms,
    transparent,
    premultipliedAlpha: true,
    depthWrite: !transparent,
  });
}
