import QtQuick
import QtQuick3D
import Cuelock.Scene

// The table in its room, in table coordinates. Each Model is one draw call.
Node {
    id: root

    required property SceneContent stage
    property bool showRoom: true
    // For whatever else a program puts in the room. It needs an instanced Model.
    readonly property alias surface: surface
    readonly property alias film: film

    LitMaterial {
        id: surface

        property TextureInput grain: TextureInput {
            texture: Texture {
                textureData: GrainTexture {}
                generateMipmaps: true
                mipFilter: Texture.Linear
            }
        }

        stage: root.stage
        shader: "surface"
    }

    LitMaterial {
        id: film
        stage: root.stage
        shader: "film"
        translucent: true
    }

    Texture {
        id: numberTexture
        textureData: NumberTexture {}
        generateMipmaps: true
        mipFilter: Texture.Linear
    }

    Model {
        geometry: root.stage.table
        instancing: Placements {}
        materials: [surface]
        depthBias: -10  // The table is drawn first, so that the floor behind it is not shaded.
    }

    Model {
        visible: root.showRoom
        geometry: root.stage.room
        instancing: Placements {}
        materials: [surface]
        depthBias: 10
    }

    Model {
        geometry: root.stage.cue
        instancing: root.stage.cues
        materials: [surface]
    }

    Model {
        geometry: root.stage.skittle
        instancing: root.stage.skittles
        materials: [surface]
    }

    Model {
        geometry: root.stage.ball
        instancing: root.stage.balls
        materials: LitMaterial {
            property real ghostly: 0
            property TextureInput numbers: TextureInput { texture: numberTexture }

            stage: root.stage
            shader: "ball"
        }
    }

    // What lets things show through is drawn from the largest bias to the smallest.
    Model {
        geometry: root.stage.markings
        materials: [film]
        depthBias: 40
    }

    Model {
        geometry: root.stage.shadow
        instancing: root.stage.shadows
        depthBias: 30
        materials: LitMaterial {
            stage: root.stage
            shader: "shadow"
            translucent: true
        }
    }

    Model {
        geometry: root.stage.lines
        materials: [film]
        depthBias: 20
    }

    Model {
        geometry: root.stage.ball
        instancing: root.stage.ghosts
        depthBias: 10
        materials: LitMaterial {
            property real ghostly: 1
            property TextureInput numbers: TextureInput { texture: numberTexture }

            stage: root.stage
            shader: "ball"
            translucent: true
        }
    }
}
