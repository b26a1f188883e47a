// The native client's own shaders. They are written for Qt Quick 3D, so its names are defined for them here.
import { DoubleSide, GLSL3, type IUniform, RawShaderMaterial } from "three";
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
uniform float ghostly;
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
uniform bool detailed;
uniform mat4 rods;
out vec4 FRAGCOLOR;
`;

/** A ghost is a ball that lets things show through, and what is fading is a surface that does. */
export type Finish = keyof typeof shaders | "ghost" | "fading";

export function materialOf(finish: Finish, uniforms: Record<string, IUniform>): RawShaderMaterial {
  const [vertex, fragment] = shaders[finish === "ghost" ? "ball" : finish === "fading" ? "surface" : finish];
  const filmy = finish === "film" || finish === "shadow" || finish === "ghost";
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: beforeVertex + vertex,
    fragmentShader: beforeFragment + fragment,
    uniforms: { ...uniforms, ghostly: { value: Number(finish === "ghost") } },
    transparent: filmy || finish === "fading",
    premultipliedAlpha: true,
    depthWrite: !filmy,
    ...(finish === "fading" && { side: DoubleSide, forceSinglePass: true }),
  });
}
