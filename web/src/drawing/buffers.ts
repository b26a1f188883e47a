// The engine's meshes and pictures, as three.js holds them.
import type { MeshData, PictureData } from "cuelock-engine";
import {
  BufferAttribute, ClampToEdgeWrapping, DataTexture, DynamicDrawUsage, InstancedBufferGeometry, InstancedInterleavedBuffer,
  InterleavedBuffer, InterleavedBufferAttribute, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping,
} from "three";

/** The floats of a scene::Vertex, and of a scene::Instance, under the shaders' names. */
const vertexParts = { VERTEX: 3, NORMAL: 3, UV0: 2, COLOR: 4, UV1: 2, TANGENT: 3, BINORMAL: 3 };
const instanceParts = { ROW0: 4, ROW1: 4, ROW2: 4, INSTANCE_COLOR: 4, INSTANCE_DATA: 4 };
const sizeOf = (parts: Record<string, number>) => Object.values(parts).reduce((sum, size) => sum + size);

/** One white copy, where the mesh itself is. */
const inPlace = new Float32Array([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 0, 0, 0, 0]);

/** A mesh, and where its copies are. It starts with one. */
export class CopiedGeometry extends InstancedBufferGeometry {
  readonly #copies: InstancedInterleavedBuffer;

  constructor(mesh: MeshData, mostCopies = 1) {
    super();
    this.#copies = new InstancedInterleavedBuffer(new Float32Array(mostCopies * sizeOf(instanceParts)), sizeOf(instanceParts));
    this.#copies.setUsage(DynamicDrawUsage);
    this.setIndex(new BufferAttribute(mesh.indices, 1));
    this.#describe(new InterleavedBuffer(mesh.vertices, sizeOf(vertexParts)), vertexParts);
    this.#describe(this.#copies, instanceParts);
    this.place(inPlace);
  }

  /** Copies beyond the most are left out. */
  place(copies: Float32Array): void {
    const fitting = copies.subarray(0, this.#copies.array.length);
    this.#copies.set(fitting, 0).needsUpdate = true;
    this.instanceCount = fitting.length / this.#copies.stride;
  }

  #describe(buffer: InterleavedBuffer, parts: Record<string, number>): void {
    let offset = 0;
    for (const [name, size] of Object.entries(parts)) {
      this.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
      offset += size;
    }
  }
}

export function textureOf(picture: PictureData, tiling: "none" | "across" | "both"): DataTexture {
  const texture = new DataTexture(picture.pixels, picture.width, picture.height);
  texture.wrapS = tiling === "none" ? ClampToEdgeWrapping : RepeatWrapping;
  texture.wrapT = tiling === "both" ? RepeatWrapping : ClampToEdgeWrapping;
  texture.magFilter = LinearFilter;
  texture.generateMipmaps = tiling !== "none";
  texture.minFilter = texture.generateMipmaps ? LinearMipmapLinearFilter : LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

export function greyTexture(level: number): DataTexture {
  return textureOf({ width: 1, height: 1, pixels: new Uint8Array(4).fill(level) }, "none");
}
