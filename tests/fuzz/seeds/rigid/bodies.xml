<Scene Version="1">
<RigidBodyNode Name="f" Motion="static" Size="9 1 9" Position="0 0 0" Scale="1 1 1"/>
<RigidBodyNode Name="a" Position="0 1 0" Rotation="0 0 0 1" Mass="1" Friction="1" Bounce="1" Plane="xy"><Part Shape="capsule" Position="1 0 0" Radius="1" Height="2"/></RigidBodyNode>
<CharacterNode Name="c" Position="1 1 0" Scale="1 1 1" Radius="1" StepHeight="1" GravityScale="9"/>
<RigidTriggerNode Name="t" Shape="sphere" Radius="2" Scale="1 1 1"/>
</Scene>
