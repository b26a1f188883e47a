import QtQuick
import QtQuick3D
import Cuelock.Scene

// What every shader of the scene is given. The shaders do their own lighting, and write premultiplied sRGB.
CustomMaterial {
    required property SceneContent stage
    required property string shader
    property bool translucent: false

    readonly property vector3d lamp: stage.lamp
    readonly property vector2d frameSize: stage.frameSize
    readonly property vector3d cloth: stage.cloth

    shadingMode: CustomMaterial.Unshaded
    vertexShader: `qrc:/qt/qml/Cuelock/Scene/shaders/${shader}.vert`
    fragmentShader: `qrc:/qt/qml/Cuelock/Scene/shaders/${shader}.frag`
    sourceBlend: translucent ? CustomMaterial.One : CustomMaterial.NoBlend
    destinationBlend: translucent ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
}
