import QtQuick3D
import Cuelock.Scene
import Cuelock.Client

// The table, and the people and marks that the client adds to it.
Node {
    id: root

    required property SceneObjects objects
    property alias showRoom: table.showRoom

    TableScene { id: table; stage: root.objects.stage }

    InstancedModel { instances: root.objects.heads; materials: [table.surface] }
    InstancedModel { instances: root.objects.handles; materials: [table.surface] }
    InstancedModel { instances: root.objects.beams; materials: [table.surface] }
    InstancedModel { instances: root.objects.rests; materials: [table.surface] }

    Model {
        visible: root.objects.showsForbidden
        geometry: root.objects.forbidden
        materials: [table.film]
        depthBias: 35
    }
}
