import QtQuick3D
import Cuelock.Client

Model {
    required property InstancedMesh instances

    visible: instances.used
    geometry: instances.mesh
    instancing: instances.copies
}
