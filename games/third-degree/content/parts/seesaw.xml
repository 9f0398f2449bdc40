<?xml version="1.0" encoding="UTF-8"?>
<Scene Version="1">
  <!-- The origin is the axle, 1.3 m over the ground. -->
  <ModelNode Name="trestle" Model="models/trestle.glb"/>
  <RigidBodyNode Name="plank" Tags="loose" Size="8 0.2 1.4" Mass="50" SpinDamping="2" Plane="xy" Layer="64">
    <ModelNode Name="look" Model="models/plank.glb"/>
    <HingeJointNode Name="axle" Limited="true" Low="-17" High="17"/>
  </RigidBodyNode>
</Scene>
